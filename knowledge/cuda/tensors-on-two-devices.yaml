title: The model and its data are on different devices
match:
  - Expected all tensors to be on the same device
  - "Input type ({a}) and weight type ({b}) should be the same"
cause: One operand is on the CPU or another GPU. This is in the program, not the cluster.
steps:
  - do: Print `.device` for the operands on the traceback's last line of your code.
changes:
  - by: user
    do: Move the model and each batch with `.to(device)`, using the local rank's GPU. Register constant tensors as buffers so that they move with the model.
    basis: suggested
sources: https://github.com/pytorch/pytorch/blob/main/aten/src/ATen/core/adaption.cpp
examples: "RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!"
