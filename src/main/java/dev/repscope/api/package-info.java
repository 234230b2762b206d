/** Records a match from Java, starting at {@link dev.repscope.api.Recorder}; the only package promised to other programs. */
@NullMarked
package dev.repscope.api;

import org.jspecify.annotations.NullMarked;
