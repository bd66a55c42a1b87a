title: EasyBuild needs you to accept a licence agreement
match: "The End User License Agreement (EULA) for {name} is currently not accepted"
cause: Some software, such as Intel's and NVIDIA's, is installed only after explicit acceptance.
changes:
  - by: user
    do: Read the agreement, and if you accept it, add `--accept-eula-for={name}`.
    basis: upstream
sources: https://github.com/easybuilders/easybuild-framework/blob/develop/easybuild/framework/easyblock.py
examples: "The End User License Agreement (EULA) for CUDA is currently not accepted!"
