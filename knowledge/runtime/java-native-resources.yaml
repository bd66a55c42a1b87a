title: Java ran out of threads or native memory
match:
  - "Cannot create GC thread. Out of system resources"
  - "Cannot create worker GC thread"
  - "insufficient memory for the Java Runtime Environment to continue"
  - "unable to create {new} native thread"
  - "Native memory allocation ({call}) failed to"
  - "Failed to start thread {name...} pthread_create failed (EAGAIN)"
unless: [kubelet, kubectl, kubernetes, k8s, gradle, android, elasticsearch, kafka, tomcat, jenkins, springframework, minecraft, catalina, hibernate, wildfly, jboss, weblogic, eclipse.jetty, zookeeper, cassandra]
cause: Each Java process sizes its threads and heap for the whole node, so a few of them reach your limit on processes or memory.
steps:
  - do: See both limits where it fails.
    run: ulimit -u -v
changes:
  - by: user
    do: Tell Java its share, and leave room in the job beyond `-Xmx`.
    file: job script
    add: export JAVA_TOOL_OPTIONS="-XX:ActiveProcessorCount=2 -Xmx{size}"
    values: {size: the heap for each Java process such as 4g}
    basis: suggested
  - by: user
    when: "many Java processes run at once, or memory was refused"
    do: "Run fewer at a time, or request more memory (`--mem`, `h_vmem`): the job needs every process's `-Xmx` plus a gigabyte or two each. Under a virtual memory limit, also set `MALLOC_ARENA_MAX=2`."
    basis: suggested
sources:
  - https://github.com/crotwell/TauP/issues/44
  - "https://github.com/trinityrnaseq/trinityrnaseq/issues/217"
examples:
  - "# Cannot create GC thread. Out of system resources."
  - "Exception in thread \"main\" java.lang.OutOfMemoryError: unable to create native thread: possibly out of memory or process/resource limits reached"
