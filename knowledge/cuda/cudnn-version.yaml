title: The cuDNN that loaded is not the one the framework needs
match:
  - Loaded runtime CuDNN library
  - CuDNN library needs to have matching major version
  - cuDNN version incompatibility
  - CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH
  - CUDNN_STATUS_VERSION_MISMATCH
cause: An older cuDNN, usually from a module or `LD_LIBRARY_PATH`, is found first. It needs the same major version as the build's and at least its minor version.
steps:
  - do: Look for more than one source of cuDNN.
    run: module list; echo $LD_LIBRARY_PATH; pip list | grep -i cudnn
changes:
  - by: user
    do: Unload the cuDNN module if the package brings its own. Otherwise install the version that the message names.
    basis: reported
sources: [https://github.com/bmaltais/kohya_ss/issues/2787, https://github.com/LeoCHANGcn/Nvidia-docker-Ubuntu-16.04-Unity-Desktop-TensorFlow-with-GPU/issues/1]
examples: "Loaded runtime CuDNN library: 8.6.0 but source was compiled with: 8.9.4."
