copies-files = Los mismos archivos, carácter por carácter.
copies-tokens = El mismo código, salvo por los comentarios y los espacios.
copies-structure = El mismo código, salvo por los nombres.
copies-comments = Los mismos comentarios: { $marks }.
copies-names = Los mismos nombres poco comunes: { $marks }.
copies-mistake = La misma respuesta incorrecta poco común: { $marks }.
