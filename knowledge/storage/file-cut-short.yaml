title: An archive, checkpoint or data file is incomplete
weight: broad
match:
  - "gzip: {file}: unexpected end of file"
  - Unexpected EOF in archive
  - Compressed file ended before the end-of-stream marker was reached
  - failed finding central directory
  - invalid header or archive is corrupted
  - "unexpected EOF, expected {count} more bytes"
  - pickle data was truncated
  - "sort: truncated file. Aborting"
  - phrase: "error reading from connection"
    with_any: [readRDS]
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
gives_way_to: [python/conda-cache-damaged, apptainer/*, spack/*]
cause: Whatever wrote it was stopped part-way by a time limit, a full quota or a broken transfer, or is still writing. Several ranks writing one file do the same.
steps:
  - do: Compare its size and time with its siblings or its source, and check your quota.
    run: ls -l {file}
changes:
  - by: user
    do: Fetch or make it again, or go back to the previous checkpoint. Write from one rank only, under a temporary name that you rename when done.
    basis: reported
sources:
  - https://github.com/Lightning-AI/pytorch-lightning/issues/688
  - https://github.com/ultralytics/ultralytics/issues/5793
  - https://github.com/open-mmlab/mmdetection/issues/4835
examples:
  - "RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory"
  - "gzip: reads.fq.gz: unexpected end of file"
