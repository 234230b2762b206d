package dev.repscope.report.whatif;

import dev.repscope.settings.SettingsIni;
import dev.repscope.whatif.tune.Tuning;

/** {@code tuned.ini}: all that a replay needs to give the promised figures. */
final class TunedIni {
    private static final String HEADER = """
            ; Written by repscope tune. Pass it to --ini in place of the --ini and --set of that run, which it includes.
            ; The engine does not read this file: %s says what to change in the game.
            ; %s

            """;

    private TunedIni() {}

    static String of(Tuning tuning) {
        return HEADER.formatted(GameEdits.NAME, tuning.verdict()) + SettingsIni.of(tuning.assignments());
    }
}
