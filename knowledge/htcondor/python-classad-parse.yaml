title: The Python bindings cannot parse a ClassAd or expression
match:
  - Unable to parse string into a ClassAd
  - "Unable to parse input stream into a ClassAd"
  - "String does not parse to a ClassAd literal"
  - "job_spec is not a valid constraint expression"
  - phrase: "Unable to parse requirements expression"
    with_any: [htcondor, schedd, classad]
  - phrase: "Parse error in constraint"
    with_any: [htcondor, schedd, classad]
cause: The text is not valid ClassAd syntax. Strings need their own double quotes, comparison is `==`, and a whole ad needs brackets and semicolons.
changes:
  - by: user
    do: Build string values with `classad.quote()`, and read `condor_q -long` output with `classad.parseOne()`.
    basis: suggested
sources: https://github.com/htcondor/htcondor/blob/V10_0_9/src/python-bindings/classad.cpp
examples: "classad.ClassAdParseError: Unable to parse string into a ClassAd."
