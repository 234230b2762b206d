package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Calibration;
import dev.repscope.settings.SettingWarning;
import dev.repscope.text.Units;
import java.util.List;
import java.util.Optional;

/** Settings that do not do what they seem to, and figures that the engine itself contradicts. */
final class SettingChecks {
    private static final double TOLERATED_ERROR = 0.15;

    private SettingChecks() {}

    static void find(Analysis analysis, List<Draft> found) {
        analysis.settings()
                .otherDriver()
                .ifPresent(driver ->
                        found.add(otherDriver(driver, analysis.system().words().title())));
        for (SettingWarning warning : analysis.settings().warnings()) {
            if (warning.kind() == SettingWarning.Kind.INERT) {
                found.add(inert(warning));
            }
        }
        Calibration calibration = analysis.calibration();
        if (calibration != null && calibration.applies()) {
            modelError(calibration).ifPresent(found::add);
        }
    }

    private static Draft otherDriver(String driver, String modelled) {
        return new Draft(Problem.OTHER_DRIVER, Severity.WARNING, null, "These figures model " + modelled)
                .evidence("The game replicates with " + driver + ".")
                .advice("Read the report as what this match would cost under " + modelled + ". Relevancy, priority and"
                        + " channel lifetime may all differ in the game.")
                .run("settings", List.of());
    }

    private static Draft inert(SettingWarning warning) {
        return new Draft(Problem.INERT_SETTING, Severity.WARNING, null, warning.key() + " has no effect")
                .evidence(warning.message() + (warning.message().endsWith(".") ? "" : "."))
                .advice("Change the key that decides instead, or remove this one so that it misleads nobody.")
                .run("settings", List.of());
    }

    private static Optional<Draft> modelError(Calibration calibration) {
        List<Calibration.OnConnection> off = calibration.connections().stream()
                .filter(each -> isLarge(each.bytesError()) || isLarge(each.channelsError()))
                .toList();
        if (off.isEmpty()) {
            return Optional.empty();
        }
        boolean overall = isLarge(calibration.bytesError()) || isLarge(calibration.channelsError());
        Draft draft = new Draft(
                        Problem.MODEL_ERROR,
                        overall ? Severity.WARNING : Severity.NOTE,
                        null,
                        "The model is more than 15% off the engine's counters on "
                                + Units.count(off.size(), "connection"))
                .evidence("Over all counted connections it gives " + Units.bytes((double) calibration.modelledBytes())
                        + " against " + Units.bytes((double) calibration.measuredBytes()) + " measured: "
                        + errors(calibration.bytesError(), calibration.channelsError()) + ".");
        off.stream()
                .limit(3)
                .forEach(each ->
                        draft.evidence(each.client() + ": " + errors(each.bytesError(), each.channelsError()) + "."));
        return Optional.of(draft.advice(likelyCauses(
                        overall ? calibration.bytesError() : off.get(0).bytesError(),
                        overall ? calibration.channelsError() : off.get(0).channelsError()))
                .run("settings", List.of()));
    }

    private static String likelyCauses(double bytesError, double channelsError) {
        if (isLarge(channelsError)) {
            return "The engine keeps other channels open than the model, so relevancy differs. Likely causes: the game"
                    + " overrides IsNetRelevantFor or GetNetDormancy (capture those classes' own answers), it uses"
                    + " another replication driver, or level visibility was not captured.";
        }
        return bytesError < 0
                ? "The engine sent more than the model. Likely causes: packet loss that the capture does not give, voice or control"
                        + " traffic, encryption overhead, or values whose sizes the capture understates, such as fast"
                        + " arrays and run-time subobjects."
                : "The engine sent less than the model. Likely causes: packet compression, values whose sizes the"
                        + " capture overstates, push-model properties that were never marked dirty, or clients that do"
                        + " not send in every tick (try Model.IdlePackets=false).";
    }

    private static String errors(double bytesError, double channelsError) {
        String bytes = Units.percent(bytesError) + " in bytes";
        return Double.isNaN(channelsError) ? bytes : bytes + ", " + Units.percent(channelsError) + " in open channels";
    }

    private static boolean isLarge(double error) {
        return Math.abs(error) > TOLERATED_ERROR;
    }
}
