package dev.repscope.traffic;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tells which observers override a method of their interface, and so listen for its event. */
final class Overrides {
    /** For each class of observer, the class or interface that supplies each of its methods. */
    private static final ClassValue<Map<String, Class<?>>> SUPPLIERS = new ClassValue<>() {
        @Override
        protected Map<String, Class<?>> computeValue(Class<?> type) {
            Map<String, Class<?>> suppliers = new HashMap<>();
            for (Method method : type.getMethods()) {
                // An overload of the observer's own counts as an override, which costs time and loses nothing.
                suppliers.merge(method.getName(), method.getDeclaringClass(), (one, other) -> type);
            }
            return suppliers;
        }
    };

    private Overrides() {}

    static <T> List<T> of(Class<T> observerInterface, String method, List<T> observers) {
        return observers.stream()
                .filter(observer -> SUPPLIERS.get(observer.getClass()).get(method) != observerInterface)
                .toList();
    }
}
