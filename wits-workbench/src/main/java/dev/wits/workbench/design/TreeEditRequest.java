package dev.wits.workbench.design;

import static dev.wits.workbench.design.EditRequest.all;
import static dev.wits.workbench.server.Request.given;

import dev.wits.files.edit.TreeEdit;
import dev.wits.workbench.server.HttpException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An edit to a tree as the page sends it. {@code change} says which, and so which other fields it needs. */
record TreeEditRequest(
        @Nullable String tree,
        @Nullable String stamp,
        @Nullable String change,
        @Nullable List<String> path,
        @Nullable List<String> to,
        @Nullable Map<String, Object> node,
        @Nullable Map<String, @Nullable Object> fields,
        @Nullable String name,
        @Nullable String newName,
        @Nullable String kind,
        @Nullable String newKind,
        boolean shared,
        @Nullable Map<String, @Nullable Object> childFields,
        @Nullable Map<String, String> params,
        @Nullable List<String> files) {

    TreeEdit toEdit() {
        return switch (given(change, "change")) {
            case "add" -> TreeEdit.add(all(path, "path"), given(node, "node"));
            case "delete" -> TreeEdit.delete(all(path, "path"));
            case "move" -> TreeEdit.move(all(path, "path"), all(to, "to"), given(fields, "fields"));
            case "wrap" -> TreeEdit.wrap(all(path, "path"), given(node, "node"), all(to, "to"));
            case "update" -> TreeEdit.update(all(path, "path"), given(fields, "fields"));
            case "changeKind" ->
                TreeEdit.changeKind(
                        all(path, "path"),
                        given(kind, "kind"),
                        given(newKind, "newKind"),
                        given(fields, "fields"),
                        given(childFields, "childFields"));
            case "extract" -> TreeEdit.extract(all(path, "path"), given(name, "name"));
            case "renameSubtree" -> TreeEdit.renameSubtree(given(name, "name"), given(newName, "newName"));
            case "parameters" -> TreeEdit.parameters(given(name, "name"), given(params, "params"));
            case "imports" -> TreeEdit.imports(all(files, "files"));
            case "deleteSubtree" -> TreeEdit.deleteSubtree(given(name, "name"));
            case "addKey" -> TreeEdit.addKey(given(name, "name"), given(kind, "kind"), shared);
            case "changeKey" ->
                TreeEdit.changeKey(given(name, "name"), given(newName, "newName"), given(kind, "kind"), shared);
            case "deleteKey" -> TreeEdit.deleteKey(given(name, "name"));
            default -> throw new HttpException(400, "There is no such change.");
        };
    }
}
