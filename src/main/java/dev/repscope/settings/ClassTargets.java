package dev.repscope.settings;

import static java.util.stream.Collectors.joining;

import dev.repscope.event.ActorClass;
import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Matches the targets of class and member settings against the classes that a match turned out to have. */
record ClassTargets(List<ClassAssignment> assignments, Collection<ActorClass> classes) {
    private static final int NAMES_SHOWN = 3;

    /** Refuses an option whose pattern matches nothing. */
    void requireMatches() {
        for (ClassAssignment given : assignments) {
            if (given.origin().layer() == Origin.Layer.COMMAND_LINE && matchesNothing(given)) {
                String kind = given.isForMember() ? "member that takes " + given.text() : "class";
                throw new InputException(
                        given.origin().label() + ": \"" + given.target() + "\" matches no " + kind + nearest(given));
            }
        }
    }

    /** The value in force in each class or member that {@code target} names. */
    Stream<ClassAssignment> inForce(String target, String key, Function<ActorClass, ClassSettings> settings) {
        if (ClassAssignment.isMemberKey(key)) {
            return classes.stream()
                    .flatMap(type -> settings.apply(type)
                            .members()
                            .filter(member -> member.key().equals(key)
                                    && ClassAssignment.reaches(target, type, member.target())));
        }
        List<ActorClass> named =
                classes.stream().filter(type -> Wildcard.names(target, type)).toList();
        // Every match has the engine's classes, used or not, so they count only where the pattern names nothing else.
        List<ActorClass> ofTheGame = named.stream()
                .filter(type -> !type.name().equals(type.engineClass().engineName()))
                .toList();
        return (ofTheGame.isEmpty() ? named : ofTheGame)
                .stream().map(type -> settings.apply(type).inForce(key));
    }

    Stream<SettingWarning> notes() {
        return Stream.concat(unmatchedInFiles(), ambiguous());
    }

    /** One ini serves a whole project, so what this match lacks gets one note a file. */
    private Stream<SettingWarning> unmatchedInFiles() {
        Map<String, List<ClassAssignment>> byFile = new LinkedHashMap<>();
        for (ClassAssignment given : assignments) {
            if (given.origin().isFile() && matchesNothing(given)) {
                byFile.computeIfAbsent(given.origin().file(), file -> new ArrayList<>())
                        .add(given);
            }
        }
        return byFile.values().stream().map(unmatched -> {
            ClassAssignment first = unmatched.get(0);
            List<String> targets =
                    unmatched.stream().map(ClassAssignment::target).distinct().toList();
            String names = targets.stream().limit(NAMES_SHOWN).collect(joining(", "))
                    + (targets.size() > NAMES_SHOWN ? " and " + (targets.size() - NAMES_SHOWN) + " more" : "");
            return note(
                    first,
                    "Unused, since this match has no such class or member: " + names
                            + (targets.size() == 1 ? nearest(first) : ""));
        });
    }

    /** A game may have both a C++ class Weapon and a Blueprint Weapon_C, and a name can stand for either. */
    private Stream<SettingWarning> ambiguous() {
        Map<String, ClassAssignment> byTarget = new LinkedHashMap<>();
        assignments.stream()
                .filter(given -> !given.isForMember() && !given.target().contains("*"))
                .forEach(given -> byTarget.putIfAbsent(Names.fold(given.target()), given));
        return byTarget.values().stream().flatMap(given -> ambiguous(given).stream());
    }

    private Optional<SettingWarning> ambiguous(ClassAssignment given) {
        List<ActorClass> named = classes.stream()
                .filter(type -> Wildcard.namesClass(given.target(), type.name()))
                .toList();
        boolean asMeant = named.size() < 2
                || named.stream().allMatch(type -> type.lineage().stream().anyMatch(given.target()::equalsIgnoreCase));
        String names = named.stream().map(ActorClass::name).collect(joining(" and "));
        return asMeant
                ? Optional.empty()
                : Optional.of(note(
                        given,
                        given.target() + " names both " + names
                                + ". A pattern that ends in _C* names only the Blueprint"));
    }

    private boolean matchesNothing(ClassAssignment given) {
        return classes.stream().noneMatch(given::reaches);
    }

    private String nearest(ClassAssignment given) {
        return Names.suggestion(
                given.target(),
                classes.stream().flatMap(given::candidateTargets).distinct().toList());
    }

    private static SettingWarning note(ClassAssignment about, String sentence) {
        return new SettingWarning(
                SettingWarning.Kind.NOTE, about.name(), about.origin().label(), sentence);
    }
}
