### The local server's refusals and notices.

server-foreign-host = gridlab answers only at 127.0.0.1 and localhost.
server-foreign-page = gridlab answers only its own pages.
server-no-token = cannot make a token: { $error }

server-failed = gridlab failed on this request. Its terminal says more.
server-body-too-large = The file is larger than the limit of { $mebibytes } MiB.
server-too-slow = The request came too slowly.

server-cannot-listen = cannot listen on 127.0.0.1: { $error }

server-needs-file = gridlab serve needs a file, not standard input

server-bad-method = gridlab takes GET and POST.
server-needs-token = Open the address that gridlab serve printed: it holds the token.
server-no-page = There is no such page.

server-port-busy = Port { $port } is not free, so this is port { $chosen }.
server-running = The page works while this runs. Ctrl-C stops.
