title: The LSF job ended with a non-zero exit code
role: consequence
match:
  - phrase: "Exited with exit code {code}."
    with_any: [LSBATCH, Resource usage summary, LSF System]
symptoms:
  - my LSF job goes to EXIT immediately with no output
  - bsub job dies partway through without any error message
  - LSF kills my job and I cannot tell why
  - bjobs shows EXIT although the script works by hand
  - bsub job shows EXIT seconds after it starts running
cause: The job's command returned {code}. With no `TERM_` line above it, LSF did not kill the job. 127 is a command not found, and a code above 128 is 128 plus a signal.
steps:
  - do: Read the job's error file, or the output beside this report, and paste its first error.
sources: https://github.com/cdanielmachado/carveme/issues/34
examples: "# LSBATCH: User input\n./run.sh\nExited with exit code 2.\nResource usage summary:"
