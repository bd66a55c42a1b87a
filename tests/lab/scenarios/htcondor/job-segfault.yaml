submit: |
  executable = model
  queue
files:
  model.c: |
    #include <stdlib.h>
    #include <string.h>
    int main(void) { return strlen(getenv("DATA_DIR")) == 0; }
user: gcc -o model model.c; export DATA_DIR=/data; ./model
values: {submit_file: job.sub, name: DATA_DIR, value: /data}
