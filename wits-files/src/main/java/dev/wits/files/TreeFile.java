package dev.wits.files;

import dev.wits.files.disk.LoadedContents;
import dev.wits.files.disk.SandboxedFiles;
import dev.wits.files.tree.Bindings;
import dev.wits.files.tree.CustomKinds;
import dev.wits.files.tree.TreeSource;
import dev.wits.tree.Tree;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A tree's file among some assets. */
final class TreeFile extends TreeSource {
    private final Assets assets;
    private final String file;

    TreeFile(Assets assets, String file) {
        this.assets = assets;
        this.file = file;
    }

    Assets assets() {
        return assets;
    }

    /** Returns its path up to and with the last separator, to which an import's path is added. */
    String folder() {
        return LoadedContents.folderOf(file);
    }

    @Override
    public String file() {
        return file;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TreeFile that && assets.equals(that.assets) && file.equals(that.file);
    }

    @Override
    public int hashCode() {
        return 31 * assets.hashCode() + file.hashCode();
    }

    @Override
    public String toString() {
        return file;
    }

    @Override
    public String name() {
        String name = file.replaceFirst("(?s)^.*[/\\\\]", "").replaceFirst("(?i)\\.(ya?ml|json)$", "");
        return name.isEmpty() ? "tree" : name;
    }

    @Override
    public Optional<Path> path() {
        return assets.onDisk(file);
    }

    @Override
    public InputStream open() throws IOException {
        return assets.open(file);
    }

    @Override
    public TreeSource pinned() {
        PinnedTreeAssets sandbox = PinnedTreeAssets.of(SandboxedFiles.required(path(), file));
        return new TreeFile(sandbox, sandbox.file().location());
    }

    @Override
    public List<String> imports() {
        TreeImports imports = new TreeImports(this, new ProblemCollector());
        try {
            imports.read();
            return List.copyOf(imports.paths);
        } catch (LoadException stopped) {
            return List.copyOf(imports.paths);
        }
    }

    @Override
    public boolean isTree() {
        try {
            return YamlReader.read(assets, file, new ProblemCollector()) instanceof YamlNode.Mapping top
                    && TreeReader.isMeantAsTree(top);
        } catch (LoadException unreadable) {
            return false;
        }
    }

    @Override
    public <A> Tree<A> load(Bindings<A> bindings) {
        LoadedContents contents = new LoadedContents(file);
        TreeFile noted = new TreeFile(new NotedAssets(assets, contents), file);
        Tree<A> tree = new TreeReader<>(noted, CustomKinds.of(List.of(bindings)), bindings.code()).finish(true);
        // The root stays the same when the game adds keys to the tree.
        contents.belongTo(tree.root());
        return tree;
    }

    @Override
    public void check(List<? extends Bindings<?>> kinds) {
        DryRun.check(this, kinds);
    }
}
