native-tool-cpp = un compilador de C++ (g++ 8 o posterior, clang++ o Visual Studio)
native-tool-python = un Python de la versión 3.8 o posterior
native-tool-java = un compilador de Java (javac) de la versión 11 o posterior
native-tool-rust = un compilador de Rust de la versión 1.63 o posterior

native-no-tool = no se encuentra { $tool }
native-wrong-tool = { $variable } vale `{ $value }`, que no es { $tool }
native-install = para instalar uno, ejecuta `{ $command }`; o pon su ruta en { $variable }
native-install-or-visit = para instalar uno, ejecuta `{ $command }` o consulta { $site }; o pon su ruta en { $variable }
native-install-package = para instalar uno, busca el paquete que en Debian se llama `{ $package }`; o pon su ruta en { $variable }

native-runner-not-built =
    { $tools } no puede compilar el ejecutor de gridlab:
    { $log }
native-tool-not-run = no se puede ejecutar { $tool }: { $cause }
native-tool-cut-short =
    no se puede ejecutar { $tool }: se interrumpió
    { $log }
native-too-busy-to-compile = esta máquina está demasiado ocupada para compilar
native-compiling-memory = compilarlo requiere más de { $megabytes } MB de memoria
native-compiling-time = el compilador no terminó en { $seconds } s, así que el programa no se evaluó
native-compiling-time-help = Inténtalo en una computadora más rápida, o busca un arreglo enorme con valores iniciales, o una macro o plantilla que se multiplique.
native-compiling-waits = al compilarlo se espera una entrada que nunca llega
native-compiling-file = al compilarlo se crea un archivo de más de { $megabytes } MB

native-not-started =
    no se puede ejecutar el programa: no arrancó
    { $printed }
native-too-busy-to-run = esta máquina está demasiado ocupada para ejecutar el programa
native-killed = algo ajeno a gridlab terminó el programa
native-killed-help = puede que a la máquina le falte memoria; inténtalo de nuevo, con --threads 1
native-not-resumed = no se puede reanudar (código { $status })

native-landlock-stopped = Landlock dejó de funcionar
native-sandbox-silent = el entorno aislado no respondió
native-grade-elsewhere = califica una clase en WSL 2, en Linux 5.13 o posterior, o en Gradescope
native-already-supervised = aquí ya hay otra cosa que supervisa las llamadas al sistema; en WSL 2, pon `networkingMode=nat` en .wslconfig y ejecuta `wsl --shutdown`, o califica en Gradescope
