package dev.repscope.replayfile;

import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.Condition;
import dev.repscope.event.EngineClass;
import dev.repscope.replayfile.format.ExportGroup;
import dev.repscope.replayfile.format.ReplayLimit;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An actor class, with the members that its actors and their components were seen to send. */
final class ReplayClass {
    private static final ReplayMember.Key MOVEMENT =
            new ReplayMember.Key(null, false, 0, ClassDeclaration.Property.MOVEMENT);

    private final String name;
    private final ObjectClass type;
    private final Runnable onNewMember;
    private final Map<ReplayMember.Key, ReplayMember> members = new LinkedHashMap<>();
    private final Map<String, String> componentsByWantedName = new LinkedHashMap<>();
    private final UniqueNames componentNames = new UniqueNames();
    private final Map<@Nullable String, UniqueNames> memberNamesByComponent = new HashMap<>();
    private final String movementName = namesIn(null).claim(ClassDeclaration.Property.MOVEMENT);
    private EngineClass base;

    ReplayClass(String name, ObjectClass type, Runnable onNewMember) {
        this.name = name;
        this.type = type;
        this.onNewMember = onNewMember;
        this.base = EngineDefaults.baseOf(type.known() ? type.properties() : null);
    }

    String name() {
        return name;
    }

    ObjectClass type() {
        return type;
    }

    EngineClass base() {
        return base;
    }

    void markAsPlayerController() {
        base = EngineClass.PLAYER_CONTROLLER;
    }

    /** The name under which a component is declared. */
    String component(String wantedName) {
        String component = componentsByWantedName.get(wantedName);
        if (component == null) {
            component = componentNames.claim(wantedName);
            componentsByWantedName.put(wantedName, component);
            grow();
        }
        return component;
    }

    ReplayMember movement() {
        return member(MOVEMENT);
    }

    ReplayMember member(ReplayMember.Key key) {
        ReplayMember member = members.get(key);
        if (member == null) {
            StockProperty stock = stockOf(key);
            if (stock == StockProperty.MOVEMENT && !key.equals(MOVEMENT)) {
                return movement();
            }
            member = new ReplayMember(
                    key,
                    stock == StockProperty.MOVEMENT
                            ? movementName
                            : namesIn(key.component()).claim(wantedName(key)),
                    stock);
            members.put(key, member);
            grow();
        }
        return member;
    }

    ClassDeclaration declaration() {
        List<ReplayMember> ordered = members.values().stream()
                .sorted(Comparator.comparingInt(member -> member.key().handle()))
                .toList();
        return new ClassDeclaration(
                name,
                base.engineName(),
                ActorFields.NONE,
                ordered.stream()
                        .filter(member -> !member.key().call())
                        .map(member -> member.asProperty(conditionOf(member.key())))
                        .toList(),
                componentsByWantedName.values().stream()
                        .map(component -> new ClassDeclaration.Component(component, Condition.NONE, List.of()))
                        .toList(),
                ordered.stream()
                        .filter(member -> member.key().call())
                        .map(ReplayMember::asRpc)
                        .toList(),
                false,
                type.known() ? type.path() : null);
    }

    private StockProperty stockOf(ReplayMember.Key key) {
        if (key.equals(MOVEMENT)) {
            return StockProperty.MOVEMENT;
        }
        ExportGroup properties = type.properties();
        return key.component() != null || properties == null
                ? StockProperty.NONE
                : StockProperty.of(properties, key.handle());
    }

    private Condition conditionOf(ReplayMember.Key key) {
        String label = key.label();
        return key.component() != null || label == null
                ? Condition.NONE
                : EngineDefaults.conditionOf(base, type.properties(), key.handle(), label);
    }

    private static String wantedName(ReplayMember.Key key) {
        String label = key.label();
        if (label != null) {
            return label;
        }
        return key.handle() == ReplayMember.AFTER_PROPERTIES ? "UnnamedFields" : "Handle" + key.handle();
    }

    private UniqueNames namesIn(@Nullable String component) {
        return memberNamesByComponent.computeIfAbsent(component, unused -> new UniqueNames());
    }

    private void grow() {
        ReplayLimit.CLASS_MEMBERS.check((long) members.size() + componentsByWantedName.size());
        onNewMember.run();
    }
}
