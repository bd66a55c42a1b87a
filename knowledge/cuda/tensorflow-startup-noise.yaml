title: TensorFlow's start-up messages about factories, NUMA and TensorRT
role: harmless
match:
  - "Attempting to register factory for plugin {plugin} when one has already been registered"
  - successful NUMA node read from SysFS had negative value
  - This TensorFlow binary is optimized to use available CPU instructions
  - "TF-TRT Warning: Could not find TensorRT"
cause: TensorFlow prints these on healthy systems, some marked as errors. They do not stop it from using the GPU.
steps:
  - do: If this lists your GPUs, all is well.
    run: python -c "import tensorflow as tf; print(tf.config.list_physical_devices('GPU'))"
sources:
  - "https://github.com/tensorflow/tensorflow/issues/62194"
  - "https://github.com/tensorflow/tensorflow/issues/64809"
examples: "Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN when one has already been registered"
