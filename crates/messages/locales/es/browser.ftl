browser-no-compiler = { $language } no se puede compilar en un navegador
browser-no-compiler-help = escríbelo aquí en { $languages }; o instala gridlab en tu computadora, como indica su README, y ejecuta `gridlab run main.{ $extension }`
browser-no-checker = el verificador de este ejercicio está en { $language }, y un navegador solo ejecuta verificadores en Python
browser-no-checker-help = descarga tu programa, instala gridlab en tu computadora y usa `gridlab run`
browser-source-too-large = { $file } ocupa más de { $megabytes } MB
browser-source-too-large-help = usa el código fuente del programa, que es mucho más pequeño
browser-compiler-memory = compilarlo requiere más memoria de la que da un navegador, como pasa con los arreglos globales muy grandes
browser-own-world = el mundo
browser-bad-request = la solicitud no es la que gridlab espera: { $cause }

browser-note-time = Un navegador solo puede estimar el tiempo de procesador. Un programa que está cerca del límite puede recibir otro veredicto en una computadora.
browser-note-memory = En un navegador, la memoria cuenta en cuanto el programa la pide. En una computadora solo cuenta cuando se usa.
browser-note-depth = Un navegador solo permite unos miles de llamadas anidadas, y unos cientos a través de functools.cache de Python. Si la recursión sí termina, puede funcionar en una computadora; un ciclo funciona en ambos.
browser-note-long = En esta ejecución en el navegador, `long` tiene 32 bits; en Linux y macOS tiene 64. Escribe `long long` para los números grandes, y %lld para imprimirlos.

script-browser-failed = falló el propio gridlab: { $cause }
script-browser-no-case = falló el propio gridlab: no se ejecutó ningún caso
script-browser-try-again = inténtalo de nuevo
script-browser-no-worker = este navegador no pudo iniciar el proceso de gridlab
script-browser-no-worker-help = usa una versión reciente de Chrome, Edge, Firefox o Safari
script-browser-stalled = el navegador dejó de responder mientras ejecutaba el programa
script-browser-stalled-help = cierra otras pestañas e inténtalo de nuevo
script-browser-too-much-output = entre todos sus casos, el programa imprime más de { $megabytes } MB, que no caben en un navegador
script-browser-too-much-output-help = quita las impresiones que agregaste para buscar un error
script-browser-not-loaded = Python no pudo cargar el programa

script-browser-not-downloaded = no se puede descargar { $file }: { $cause }
script-browser-not-downloaded-help = revisa la conexión, vuelve a cargar la página e inténtalo otra vez
script-browser-offline = no hay conexión con este sitio, y gridlab aún no ha descargado las herramientas que necesita para esto
script-browser-offline-help = tu trabajo no se perdió. Conéctate a internet e inténtalo de nuevo. Las herramientas se descargan una sola vez
script-browser-download-status = el servidor respondió { $status }
script-browser-download-part = llegó incompleto
script-browser-no-exercise = no se puede descargar el ejercicio { $address }
script-browser-no-exercise-help = revisa su dirección
