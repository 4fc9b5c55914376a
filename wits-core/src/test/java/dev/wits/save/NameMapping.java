package dev.wits.save;

import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.tree.Tree;
import dev.wits.tree.TreeInstance;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** A mapping in which every object, tree and callback has a name that the test gives it. */
public final class NameMapping implements SaveMapping {
    private final Map<String, Object> objects = new HashMap<>();
    private final Map<String, Brain<?>> brains = new HashMap<>();
    private final Map<String, Tree<?>> trees = new HashMap<>();

    public NameMapping with(String id, Object thing) {
        objects.put(id, thing);
        return this;
    }

    public NameMapping with(Brain<?> brain) {
        brains.put(brain.name(), brain);
        return this;
    }

    public NameMapping with(Tree<?> tree) {
        trees.put(tree.name(), tree);
        return this;
    }

    @Override
    public String idOf(Object thing) {
        return objects.keySet().stream()
                .filter(id -> objects.get(id) == thing)
                .findFirst()
                .orElse(null);
    }

    @Override
    public Object objectOf(String id) {
        return objects.get(id);
    }

    @Override
    public Tree<?> tree(String name) {
        return trees.get(name);
    }

    @Override
    public Brain<?> brain(String name) {
        return brains.get(name);
    }

    @Override
    public Runnable timer(String name) {
        return (Runnable) objects.get(name);
    }

    public byte[] save(Wits wits) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        wits.saves(this).save(out);
        return out.toByteArray();
    }

    public byte[] save(Wits wits, TreeInstance<?> instance) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        wits.saves(this).save(instance, out);
        return out.toByteArray();
    }

    public byte[] takeOut(Wits wits, Agent<?> agent) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        wits.saves(this).takeOut(agent, out);
        return out.toByteArray();
    }

    public Restored restore(Wits wits, byte[] save) throws IOException {
        return wits.saves(this).restore(new ByteArrayInputStream(save));
    }
}
