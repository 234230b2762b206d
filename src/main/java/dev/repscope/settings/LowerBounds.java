package dev.repscope.settings;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ActorField;
import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import dev.repscope.event.Observation;
import dev.repscope.settings.ObservedSetting.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a match proves about settings that it does not hold. A bound raises a default, and loses to any given value. */
final class LowerBounds {
    /** A client that received some rate asked for that much, and both of the server's caps allowed it (B6). */
    private static final List<Key> RATE_KEYS =
            List.of(Key.CONFIGURED_INTERNET_SPEED, Key.MAX_CLIENT_RATE, Key.MAX_INTERNET_CLIENT_RATE);

    /** The flags under which the cull distance is not what decides relevancy (R1). */
    private static final List<ActorField> RELEVANT_AT_ANY_DISTANCE =
            List.of(ActorField.ALWAYS_RELEVANT, ActorField.ONLY_RELEVANT_TO_OWNER, ActorField.USE_OWNER_RELEVANCY);

    private static final int WARNINGS_SHOWN = 3;

    private record Bound<T extends Assignment>(T least, Observation seen) {
        double value() {
            return (Double) least.value();
        }
    }

    /** A bound beside the value in force. */
    record Judged(ObservedSetting observed, Assignment inForce) {
        /** A lower value on the command line is a what-if, which needs no warning. */
        boolean needsWarning() {
            return observed.verdict() == Verdict.CONTRADICTED
                    && inForce.origin().layer() != Origin.Layer.COMMAND_LINE;
        }
    }

    private final String declaredBy;
    private final List<Bound<ServerAssignment>> onServer = new ArrayList<>();
    private final Map<String, List<Bound<ClassAssignment>>> byFoldedClass = new HashMap<>();

    /**
     * Adds the server's bounds to {@code contents}, with a warning for any that names no numeric setting.
     *
     * @param hasProject whether a project supplies the values in the classes' declarations
     */
    LowerBounds(List<Observation> observations, boolean hasProject, LayerContents contents) {
        declaredBy = hasProject ? "project" : Origin.RECORDING.label();
        for (Observation observation : observations) {
            try {
                add(observation, contents);
            } catch (InputException e) {
                contents.skip(observation.setting(), Origin.OBSERVED, e);
            }
        }
    }

    /** A bound holds for the class that was seen, and says nothing of its subclasses. */
    List<ClassAssignment> of(ActorClass type) {
        return boundsOf(type).stream().map(Bound::least).toList();
    }

    Stream<Judged> judge(ServerValues values, ConnectionRate rate) {
        return onServer.stream().map(bound -> {
            Key key = bound.least().key();
            ServerAssignment inForce = key == Key.NET_SPEED ? rate.limit() : values.get(key);
            double value = key == Key.NET_SPEED
                    ? rate.bytesPerSecond()
                    : values.isNumber(key) ? values.number(key) : Double.POSITIVE_INFINITY;
            return judged(bound, inForce, value >= bound.seen().proven());
        });
    }

    Stream<Judged> judge(ActorClass type, ClassSettings settings, boolean distanceBasedRelevancy) {
        boolean culled =
                distanceBasedRelevancy && RELEVANT_AT_ANY_DISTANCE.stream().noneMatch(settings.defaults()::flag);
        return boundsOf(type).stream().map(bound -> {
            ClassAssignment inForce = settings.inForce(bound.least().key());
            boolean moot = inForce.field() == ActorField.NET_CULL_DISTANCE_SQUARED && !culled;
            return judged(
                    bound,
                    inForce,
                    moot || (Double) inForce.value() >= bound.seen().proven());
        });
    }

    /** One for each of the first few contradictions, and one for all the rest. */
    List<SettingWarning> warnings(Stream<Judged> judged) {
        List<Judged> contradicted = judged.filter(Judged::needsWarning).toList();
        int shown = contradicted.size() > WARNINGS_SHOWN + 1 ? WARNINGS_SHOWN : contradicted.size();
        List<SettingWarning> warnings = new ArrayList<>();
        for (Judged each : contradicted.subList(0, shown)) {
            ObservedSetting seen = each.observed();
            String subject = seen.key().equals(each.inForce().name()) ? "it" : seen.key();
            warnings.add(warning(
                    each,
                    each.inForce().text() + " is used, but the match shows that " + subject + " was at least "
                            + ValueType.format(seen.proven()) + ": " + seen.evidence()));
        }
        if (shown < contradicted.size()) {
            warnings.add(warning(
                    contradicted.get(shown),
                    "The match contradicts " + (contradicted.size() - shown)
                            + " more values, which the settings command lists"));
        }
        return warnings;
    }

    private SettingWarning warning(Judged about, String sentence) {
        Assignment inForce = about.inForce();
        boolean declared =
                inForce instanceof ClassAssignment && inForce.origin().equals(Origin.RECORDING);
        String source = declared ? declaredBy : inForce.origin().label();
        return new SettingWarning(SettingWarning.Kind.CONTRADICTED, inForce.name(), source, sentence);
    }

    private void add(Observation observation, LayerContents contents) {
        // The server's rates and caps are whole numbers.
        double least = observation.setting().contains(":") ? observation.value() : Math.ceil(observation.value());
        Assignment parsed = Assignment.parse(observation.setting(), Double.toString(least), Origin.OBSERVED);
        boolean setsNoField = parsed instanceof ClassAssignment forClass && forClass.field() == null;
        if (setsNoField || !(parsed.value() instanceof Double)) {
            throw new InputException(parsed.name() + " can have no lower bound");
        }
        if (parsed instanceof ClassAssignment forClass) {
            byFoldedClass
                    .computeIfAbsent(Names.fold(forClass.target()), name -> new ArrayList<>())
                    .add(new Bound<>(forClass, observation));
        } else if (parsed instanceof ServerAssignment forServer) {
            onServer.add(new Bound<>(forServer, observation));
            for (Key key : forServer.key() == Key.NET_SPEED ? RATE_KEYS : List.of(forServer.key())) {
                contents.assignments().add(new ServerAssignment(key, least, Origin.OBSERVED));
            }
        }
    }

    private List<Bound<ClassAssignment>> boundsOf(ActorClass type) {
        return byFoldedClass.getOrDefault(Names.fold(type.name()), List.of());
    }

    private static Judged judged(Bound<?> bound, Assignment inForce, boolean allowed) {
        Verdict verdict = inForce.origin().equals(Origin.OBSERVED)
                ? Verdict.USED
                : allowed ? Verdict.AGREES : Verdict.CONTRADICTED;
        return new Judged(
                new ObservedSetting(
                        bound.least().name(),
                        bound.value(),
                        bound.seen().proven(),
                        bound.seen().evidence(),
                        verdict),
                inForce);
    }
}
