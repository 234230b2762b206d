package dev.repscope.replication;

import dev.repscope.settings.Settings;

/** What every part of one run shares. */
record Model(Settings settings, Clock clock, Draws draws, Relevancy relevancy) {
    static Model of(Settings settings, long seed) {
        return new Model(
                settings,
                new Clock(),
                new Draws(seed, settings.fixedJitter()),
                new Relevancy(settings.distanceBasedRelevancy()));
    }
}
