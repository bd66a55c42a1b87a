title: PyTorch shut NCCL down after another failure
role: consequence
match:
  - NCCL communicator was aborted
  - Some NCCL operations have failed or timed out
  - To avoid data inconsistency, we are taking the entire process down
  - Process group watchdog thread terminated with exception
  - phrase: Failed to execute operation
    with_any: [Proxy Service]
  - "Could not receive type from localRank"
  - "Error encountered progressing operation"
  - "Socket recv failed while polling for opId"
  - "communicator encountered a fatal error (detected in"
cause: An error or timeout on some rank ended the communicator.
steps:
  - do: Paste the first error from any rank. `NCCL_DEBUG=WARN` adds NCCL's own reason.
sources: https://github.com/sgl-project/sglang/issues/1693
examples: "RuntimeError: NCCL communicator was aborted on rank 2."
