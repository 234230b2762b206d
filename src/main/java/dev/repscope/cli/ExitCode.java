package dev.repscope.cli;

/** What a run tells the script that started it. */
enum ExitCode {
    DONE(0, "done"),
    BUDGET_BROKEN(1, "a budget was broken, or a fleet regressed"),
    UNUSABLE_INPUT(2, "wrong usage or unusable input"),
    INCOMPLETE(3, "done, but the input was cut short, damaged or still being written"),
    OUR_FAULT(70, "a fault in RepScope");

    private final int number;
    private final String meaning;

    ExitCode(int number, String meaning) {
        this.number = number;
        this.meaning = meaning;
    }

    /** The code of a job that was done, on an input that was or was not whole. */
    static ExitCode done(boolean complete) {
        return complete ? DONE : INCOMPLETE;
    }

    int number() {
        return number;
    }

    String meaning() {
        return meaning;
    }
}
