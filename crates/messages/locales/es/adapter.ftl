adapter-qt-lacking = gridlab solo tiene las partes más usadas de Qt, y esta no es una de ellas. Si el nombre está bien escrito, prescinde de ella.
adapter-qt-lacking-excuse = { $file } usa una parte de Qt que gridlab no tiene, o la escribe mal.
adapter-qt-second-window = El programa crea una segunda ventana, pero gridlab le da un solo mundo a cada programa. Pon cada ejercicio en su propio archivo.
adapter-qt-second-window-excuse = { $file } crea varias ventanas, y gridlab le da un solo mundo a cada programa.
adapter-qt-asks-application = El robot está en la ventana. Haz esta llamada sobre tu MainGameWindow, no sobre la QApplication.
adapter-qt-bad-size = la { $line } pide un mundo de { $rows } filas y { $columns } columnas
adapter-qt-bad-size-help = un lado mide de 1 a { $side }, y un mundo tiene como máximo { $rooms } cuartos
adapter-qt-maze = el laberinto creado en la { $line }
adapter-qt-overrides-mode = El programa pide Mode::{ $mode }, pero se usan los mundos del ejercicio { $exercise }.
adapter-qt-overrides-size = El programa pide un mundo fijo de { $rows } filas y { $columns } columnas, pero se usan los mundos del ejercicio { $exercise }.
adapter-qt-overrides-maze = El programa pide un laberinto fijo, pero se usan los mundos del ejercicio { $exercise }.

adapter-driver-misfit = El ejercicio llama a tu función. Conserva su nombre, sus parámetros y el tipo de su resultado tal como los da el enunciado.
adapter-driver-missing = { $exercise } no tiene lanzador para { $language }
adapter-driver-missing-help = escribe la función en { $languages }

adapter-topcoder-misfit = howMany debe ser pública, recibir las piezas como cadenas y devolver un número entero.
