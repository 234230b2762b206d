package dev.repscope.settings;

import dev.repscope.event.InputException;

/** A value for one of the server's or the model's keys. */
record ServerAssignment(Key key, Object value, Origin origin) implements Assignment {
    static ServerAssignment parse(String name, String value, Origin origin) {
        if (ClassAssignment.isKey(name)) {
            throw new InputException(name + " belongs to a class or a member: write CLASS:" + name
                    + ", or put it under [RepScope CLASS] in an ini file");
        }
        return parse(Key.require(name), value, origin);
    }

    static ServerAssignment parse(Key key, String value, Origin origin) {
        try {
            return new ServerAssignment(key, key.parse(value), origin);
        } catch (InputException e) {
            throw e.at(key.engineName());
        }
    }

    @Override
    public String name() {
        return key.engineName();
    }

    int integer() {
        return ((Double) value).intValue();
    }
}
