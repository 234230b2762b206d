/** What only saves time. Nothing here holds a rule, and nothing here may change a result. */
@NullMarked
package dev.repscope.replication.index;

import org.jspecify.annotations.NullMarked;
