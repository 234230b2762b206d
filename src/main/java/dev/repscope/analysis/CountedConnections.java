package dev.repscope.analysis;

import java.util.Set;

/**
 * The connections that a run counts. All are replayed, since one's deferrals bring updates forward on the others.
 *
 * @param leftOut the ids of the match's other connections
 */
public record CountedConnections(Set<Long> leftOut) {
    public static final CountedConnections ALL = new CountedConnections(Set.of());

    public boolean contains(long connection) {
        return !leftOut.contains(connection);
    }

    public boolean isAll() {
        return leftOut.isEmpty();
    }
}
