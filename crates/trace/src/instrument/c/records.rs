//! Writers for the program's own structs and classes.

use gridlab_syntax::Node;

use super::types::{Declarator, has_word, has_writer, plain_alias, writer_of};
use super::{Editor, in_line};
use crate::instrument::Detail;

impl Editor<'_> {
    /// The data members in a `body`, each with its declaration. Of a bit field there is no address.
    fn members<'n>(&self, body: Node<'n>) -> Vec<(Node<'n>, Declarator<'n>)> {
        let fields = body.children().filter(|&field| {
            field.kind() == "field_declaration"
                && !field.has_error()
                && field.child("bitfield_clause").is_none()
                && !has_word(field, &["static"])
        });
        let named = |field: Node<'n>| {
            let is_unsized =
                |part: &Node| part.kind() == "array_declarator" && part.field("size").is_none();
            let parts = field.fields("declarator").filter(move |part| !is_unsized(part));
            parts.flat_map(|part| self.types.declarators(part)).map(move |member| (field, member))
        };
        fields.flat_map(named).collect()
    }

    /// In C, a function after the `item` of the file that defines a struct.
    pub(super) fn struct_writers(&mut self, item: Node) {
        let record =
            item.field("type").filter(|_| item.kind() != "function_definition").unwrap_or(item);
        if self.is_cpp() || self.detail != Detail::Everything || !has_writer(record) {
            return;
        }
        // A struct by itself has its semicolon beside it.
        let semicolon = || {
            item.parent()?
                .all_children()
                .find(|sign| sign.start() >= item.end() && sign.kind() == ";")
        };
        let Some((end, body)) =
            (if record == item { semicolon() } else { Some(item) }).zip(record.field("body"))
        else {
            return;
        };
        let tag = record.field("name").map(Node::text);
        let alias = plain_alias(record).map(Node::text);
        let name = alias.or(tag).unwrap_or_default();
        let pointer = format!("const {} *", tag.map_or(name.into(), |tag| format!("struct {tag}")));
        let field = |(field, member): &(Node, Declarator)| {
            let name = member.name.text();
            let value = self.types.arguments(*field, member, &format!("gridlab_it->{name}"))?;
            Some(format!(
                "if (gridlab_next()) gridlab_put(\"{name}: \"), gridlab_put_value({value}); "
            ))
        };
        let fields: String = self.members(body).iter().filter_map(field).collect();
        let writer = writer_of(record);
        self.after(end, format!(
            " static void {writer}(const void *gridlab_at) {{ {pointer}gridlab_it = ({pointer})gridlab_at; \
             if (!gridlab_open(\"{name} {{\", gridlab_at)) return; {fields}gridlab_close(\"}}\", 0); }}"
        ));
    }

    /// In C++, members at the end of a class's `body`, where its private ones can be seen.
    pub(super) fn class_writer(&mut self, body: Node) {
        let Some(class) =
            body.parent().filter(|class| class.is_any(&["class_specifier", "struct_specifier"]))
        else {
            return;
        };
        let name = class.field("name").or(plain_alias(class)).and_then(|name| name.tokens().next());
        let closing = body.child("}").filter(|brace| !brace.is_missing());
        let is_wanted = self.is_cpp()
            && self.detail == Detail::Everything
            && !body.children().any(Node::is_error);
        let Some((name, closing)) = name.zip(closing).filter(|_| is_wanted) else { return };

        let bases = class.child("base_class_clause").into_iter().flat_map(Node::children);
        let bases = bases.filter(|base| {
            base.is_any(&["type_identifier", "template_type", "qualified_identifier"])
        });
        let base = |base| format!("gridlab_trace::base_fields<{} >(*this, 0); ", in_line(base));
        let field = |(field, member): &(Node, Declarator)| {
            let name = member.name.text();
            self.types.arguments(*field, member, name)?;
            Some(format!("gridlab_trace::field(\"{name}: \", this->{name}); "))
        };
        let fields: String =
            bases.map(base).chain(self.members(body).iter().filter_map(field)).collect();
        self.before(
            closing,
            format!(
                " public: const char *gridlab_name() const {{ return \"{} {{\"; }} \
             void gridlab_fields() const {{ {fields}}} ",
                name.text()
            ),
        );
    }
}
