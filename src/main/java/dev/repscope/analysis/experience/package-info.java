/** What each player could notice of replication, ranked: the list of {@code why --connection} and of the page. */
@NullMarked
package dev.repscope.analysis.experience;

import org.jspecify.annotations.NullMarked;
