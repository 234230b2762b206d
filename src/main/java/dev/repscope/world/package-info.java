/** The state of a match at one moment, under the settings in force: its classes, actors and clients. */
@NullMarked
package dev.repscope.world;

import org.jspecify.annotations.NullMarked;
