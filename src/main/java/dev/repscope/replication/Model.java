package dev.repscope.replication;

import dev.repscope.settings.Settings;

/** What every part of one run shares. */
record Model(Settings settings, Clock clock, Draws draws, Relevancy relevancy, Seats seats, Exemptions exemptions) {

    static Model of(Settings settings, long seed) {
        Relevancy relevancy = new Relevancy(settings.distanceBasedRelevancy());
        Draws draws = new Draws(seed, settings.fixedJitter());
        return new Model(settings, new Clock(), draws, relevancy, new Seats(relevancy), new Exemptions());
    }
}
