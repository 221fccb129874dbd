server-foreign-host = gridlab solo responde en 127.0.0.1 y localhost.
server-foreign-page = gridlab solo responde a sus propias páginas.
server-no-token = no se puede crear un token: { $error }

server-failed = gridlab falló con esta solicitud. Su terminal da más detalles.
server-body-too-large = El archivo supera el límite de { $mebibytes } MiB.
server-too-slow = La solicitud llegó demasiado despacio.

server-cannot-listen = no se puede escuchar en 127.0.0.1: { $error }

server-needs-file = gridlab serve necesita un archivo, no la entrada estándar

server-bad-method = gridlab acepta GET y POST.
server-needs-token = Abre la dirección que imprimió gridlab serve: contiene el token.
server-no-page = Esa página no existe.

server-port-busy = El puerto { $port } no está libre, así que se usa el puerto { $chosen }.
server-running = La página funciona mientras esto siga en ejecución. Ctrl-C para terminar.
