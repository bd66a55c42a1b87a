title: A Java program filled its heap
match:
  - "OutOfMemoryError: Java heap space"
  - "GC overhead limit exceeded"
unless: [kubelet, kubectl, kubernetes, k8s, gradle, android, elasticsearch, kafka, tomcat, jenkins, springframework, minecraft, maven, intellij, catalina, hibernate, wildfly, jboss, weblogic, eclipse.jetty]
symptoms:
  - Java runs out of heap although the job has plenty of memory
  - Java job is killed for memory with -Xmx equal to the request
cause: Java uses no more than its `-Xmx`, however much memory the job has, and wrapper scripts often fix a small value.
changes:
  - by: user
    do: Pass `-Xmx` of about four fifths of the job's memory, through the wrapper's own option if there is one (`--java-options` for GATK, `NXF_OPTS` for Nextflow itself). Raise the job's memory with it.
    basis: reported
  - by: user
    when: the scheduler kills the job instead
    do: Lower `-Xmx`. Java needs memory beyond its heap, so the two figures must not be equal.
    basis: suggested
sources: https://github.com/Jstacs/Jstacs/issues/74
examples: "java.lang.OutOfMemoryError: Java heap space\n  at htsjdk.samtools.BAMRecordCodec.decode(BAMRecordCodec.java:282)"
