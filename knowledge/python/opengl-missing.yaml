title: OpenGL is not available on this node or display
match:
  - "ImportError: libGL.so.1: cannot open shared object file"
  - "libGL error: failed to load driver: swrast"
  - "No matching fbConfigs or visuals found"
  - "extension \"GLX\" missing on display"
unless: [node_modules, npm ERR, django, flask, gunicorn, uvicorn, kubelet, CrashLoopBackOff, Runtime.ImportModuleError, heroku]
cause: Compute nodes and small containers lack the graphics libraries, and X forwarding carries little or no OpenGL.
changes:
  - by: user
    do: For OpenCV, replace `opencv-python` with `opencv-python-headless`. For viewers, use the site's remote desktop or an OSMesa or EGL build.
    basis: suggested
sources:
  - https://github.com/openvinotoolkit/openvino_notebooks/pull/2001
  - https://github.com/openai/gym/issues/2178
examples: "ImportError: libGL.so.1: cannot open shared object file: No such file or directory"
