title: The Java universe job could not be started
match:
  - "In Java universe, you must specify the class name to run"
  - "JavaProc: Job could not be executed"
  - "could not stat jar file"
  - "] 0 TARGET.HasJava"
cause: The first argument must be the main class, the jars must be listed in `jar_files`, and the node must have found a working JVM when it started.
steps:
  - do: List the nodes with Java, and their versions.
    run: condor_status -java
changes:
  - by: user
    do: Write `arguments = MainClass ...` and list the jars, or run `java` from a script in the vanilla universe.
    basis: suggested
  - by: admin
    do: Set `JAVA` to the JVM's path on the nodes, and restart the startd.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/java_proc.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/submit_utils.cpp
examples:
  - "ERROR: In Java universe, you must specify the class name to run."
