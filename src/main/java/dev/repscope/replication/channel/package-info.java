/** Actor channels: what happens once a system has decided to open one, replicate on it, call on it or close it. */
@NullMarked
package dev.repscope.replication.channel;

import org.jspecify.annotations.NullMarked;
