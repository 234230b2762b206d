package dev.repscope.api;

/** Whether an RPC is declared Reliable or Unreliable. */
public enum Reliability {
    RELIABLE,
    UNRELIABLE
}
