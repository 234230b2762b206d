/** Reads Blueprints and maps from the packages that the Unreal editor saves, 4.0 to 5.8. */
@NullMarked
package dev.repscope.project.asset;

import org.jspecify.annotations.NullMarked;
