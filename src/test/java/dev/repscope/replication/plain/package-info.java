/**
 * A second pipeline, written from the rules alone to check the fast one: every actor against every connection, with
 * ordinary objects and no shortcuts. It borrows only the random draws and the enums that name outcomes.
 */
package dev.repscope.replication.plain;
