title: Java cannot reserve its memory under the job's limit
match:
  - "Could not reserve enough space for object heap"
  - "Could not reserve enough space for {size} object heap"
  - "Could not reserve enough space for code cache"
  - "Could not allocate metaspace"
  - "Could not allocate compressed class space"
unless: [Gradle, Minecraft, Tomcat, kubectl, Program Files, elasticsearch]
symptoms:
  - java will not even start on the login node under its memory limit
cause: At start Java reserves its whole heap, by default a quarter of the node's memory, plus a GB or more. That exceeds the virtual memory limit of the job or login node.
steps:
  - do: A number here is the limit in kB.
    run: ulimit -v
changes:
  - by: user
    do: Set the heap, and request about 2 GB more than that (`h_vmem` in Grid Engine). An `-Xmx` on the command line overrides this one.
    file: job script
    add: export JAVA_TOOL_OPTIONS="-Xmx{size} -XX:CompressedClassSpaceSize=256m" MALLOC_ARENA_MAX=2
    values: {size: the heap that the program needs such as 4g}
    basis: suggested
sources:
  - https://github.com/marbl/canu/issues/940
  - https://github.com/cBio/cbio-cluster/issues/183
examples: "Error occurred during initialization of VM\nCould not reserve enough space for 8388608KB object heap"
