source-unknown-language = no se sabe en qué lenguaje está
source-unknown-language-help = termina el nombre del archivo en { $endings }, o usa --lang
source-choose-language = elige entre { $names }

source-line = línea { $line }
source-line-of-file = línea { $line } de { $file }

source-pasted = El código tiene { $kinds }, como suele pasar con el texto pegado; la primera vez, en la { $line }. gridlab los leyó como caracteres normales. Escríbelos de nuevo, porque un compilador no lo hará.
source-pasted-quotes = comillas tipográficas
source-pasted-dashes = guiones largos
source-pasted-invisible = caracteres invisibles
source-pasted-spaces = espacios de no separación

source-void-main = No todos los compiladores aceptan `void main`. gridlab lo leyó como `int main`, que es lo estándar.
