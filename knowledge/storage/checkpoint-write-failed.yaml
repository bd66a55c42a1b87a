title: PyTorch could not write its checkpoint
weight: broad
match:
  - PytorchStreamWriter failed writing file
  - phrase: unexpected pos {position} vs
    with_any: [inline_container]
cause: Nearly always the disk or your quota is full; PyTorch hides the system's reason. The file that it left is unusable.
steps:
  - do: Check the space where it saves, and your quota there.
    run: df -h {directory}
changes:
  - by: user
    do: Save to scratch or project space, and keep fewer checkpoints.
    basis: reported
sources: https://github.com/ultralytics/ultralytics/issues/5793
examples: "RuntimeError: [enforce fail at inline_container.cc:595] . PytorchStreamWriter failed writing file data/12: file write failed"
