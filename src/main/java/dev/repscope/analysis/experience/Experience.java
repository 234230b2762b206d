package dev.repscope.analysis.experience;

import dev.repscope.world.Client;
import java.util.List;

/**
 * What one player could notice.
 *
 * @param events the most noticeable first
 * @param leftOut how many lesser ones there was no room for
 */
public record Experience(Client client, List<PlayerEvent> events, long leftOut) {}
