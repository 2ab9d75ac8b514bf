package org.measeval.spark;

import org.apache.spark.sql.types.StructType;

/** The keys of the JSON format as columns. Parquet has no decimal type wide enough for science. */
final class ResultSchema {
  private static final String SPAN = "text STRING, `begin` INT, `end` INT, confidence DOUBLE";
  private static final String NUMBERS =
      """
      value DOUBLE, low DOUBLE, high DOUBLE, lowExclusive BOOLEAN, highExclusive BOOLEAN,
      `values` ARRAY<DOUBLE>, dimensions BOOLEAN,
      tolerance DOUBLE, toleranceLow DOUBLE, toleranceHigh DOUBLE
      """;
  private static final String LOCATION =
      "location STRUCT<file STRING, line INT, page INT, section STRING, zone STRING>";

  static final StructType DOCUMENT =
      StructType.fromDDL(
          """
          formatVersion INT, document STRING, doi STRING, title STRING,
          measurements ARRAY<STRUCT<
            id STRING, %1$s, role STRING, modifiers ARRAY<STRING>, %2$s,
            unit STRING, ucum STRING, basis STRING, si STRUCT<unit STRING, %2$s>,
            entity STRUCT<%1$s>, property STRUCT<%1$s>,
            qualifiers ARRAY<STRUCT<%1$s, qualifies STRING, measurements ARRAY<STRING>>>,
            symbol STRUCT<id STRING, text STRING, description STRING>,
            sentence STRING, %3$s, note STRING>>,
          symbols ARRAY<STRUCT<
            id STRING, %1$s, latex STRING, descriptions ARRAY<STRUCT<%1$s, relation STRING>>,
            mentions ARRAY<STRUCT<%1$s>>, %3$s>>,
          warnings ARRAY<STRING>, error STRING
          """
              .formatted(SPAN, NUMBERS, LOCATION));

  private ResultSchema() {}
}
