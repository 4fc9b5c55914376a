package dev.wits.survival.view;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.Os;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.SharedLibraryLoader;
import dev.wits.survival.Game;
import dev.wits.survival.world.Creature;
import dev.wits.survival.world.Thing;
import dev.wits.survival.world.Villager;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** The game's window. Each frame lets the game catch up with real time, and then draws it. */
public final class Window {
    /** No window can be opened here. The message says why. */
    public static final class NoDisplayException extends Exception {
        private static final long serialVersionUID = 1;

        NoDisplayException(String message) {
            super(message);
        }
    }

    private final Game game;
    private final Camera camera;
    private final QuickSave quickSave;
    private final Controls controls;
    private Function<Creature, Optional<String>> markers = creature -> Optional.empty();
    private @Nullable Painter painter;

    /** Takes the file that F5 saves to and F9 loads. */
    public Window(Game game, Path saveFile) {
        this.game = game;
        camera = new Camera(game);
        quickSave = new QuickSave(game, saveFile);
        controls = new Controls(game, camera, quickSave);
    }

    /** Sets what is asked, each frame, for the number to draw over a creature. */
    public Window withMarkers(Function<Creature, Optional<String>> markers) {
        this.markers = markers;
        return this;
    }

    /** Sets what is told of each villager that the player picks. */
    public Window onSelect(Consumer<Villager> listener) {
        controls.onSelect(listener);
        return this;
    }

    /** Opens the window, and plays on this thread until it is closed. */
    public void open() throws NoDisplayException {
        if (SharedLibraryLoader.os == Os.Linux && !hasLinuxDisplay()) {
            throw new NoDisplayException("There is no display");
        }
        // On macOS this spares the JVM the option -XstartOnFirstThread. Elsewhere it does nothing.
        Lwjgl3ApplicationConfiguration.useGlfwAsync();
        Lwjgl3ApplicationConfiguration settings = new Lwjgl3ApplicationConfiguration();
        settings.setTitle("Wits survival");
        settings.setWindowedMode(1280, 780);
        settings.setWindowSizeLimits(800, 640, -1, -1);
        settings.setBackBufferConfig(8, 8, 8, 0, 0, 0, 4);
        settings.setForegroundFPS(60);
        settings.disableAudio(true);
        try {
            new Lwjgl3Application(new Frames(), settings);
        } catch (GdxRuntimeException failure) {
            if (painter != null) throw failure;
            throw new NoDisplayException("No window could be opened (" + failure.getMessage() + ")");
        }
    }

    /** Asks before libGDX does, which would print a stack trace. */
    private static boolean hasLinuxDisplay() {
        if ((isUnset("DISPLAY") && isUnset("WAYLAND_DISPLAY")) || !GLFW.glfwInit()) return false;
        GLFW.glfwTerminate();
        return true;
    }

    private static boolean isUnset(String variable) {
        return Objects.requireNonNullElse(System.getenv(variable), "").isEmpty();
    }

    Camera camera() {
        return camera;
    }

    private final class Frames extends ApplicationAdapter {
        @Override
        public void create() {
            painter = new Painter();
            Gdx.input.setInputProcessor(controls);
        }

        @Override
        public void resize(int width, int height) {
            camera.resize(width - Panel.WIDTH, height);
        }

        @Override
        public void render() {
            game.advance(Gdx.graphics.getDeltaTime());
            if (painter != null) painter.paint(Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
        }

        @Override
        public void dispose() {
            if (painter != null) painter.dispose();
        }
    }

    /** Holds all that needs OpenGL, and so cannot be made before the window is. */
    private final class Painter {
        private final ShapePainter shapes = new ShapePainter();
        private final Fonts fonts = new Fonts(shapes);
        private final Scene scene = new Scene(game, shapes, camera);
        private final Labels labels = new Labels(game, shapes, fonts, camera);
        private final Panel panel = new Panel(game, shapes, fonts);

        void paint(int width, int height) {
            List<Thing> nearby = game.world().things().stream()
                    .filter(thing -> camera.sees(thing, 9))
                    .toList();
            List<Thing> northToSouth = nearby.stream()
                    .sorted(Comparator.comparingDouble(Scene::depth).reversed())
                    .toList();
            List<Villager> inView = nearby.stream()
                    .filter(thing -> thing instanceof Villager && camera.sees(thing, 2))
                    .map(Villager.class::cast)
                    .toList();
            ScreenUtils.clear(new Color(Scene.GRASS));
            shapes.begin(width, height);
            scene.draw(northToSouth, controls.selected());
            labels.draw(nearby, controls.selected(), markers);
            panel.draw(width, height, controls.selected(), inView);
            quickSave.notice().ifPresent(this::drawNotice);
            shapes.end();
        }

        private void drawNotice(String text) {
            shapes.roundBox(0x171b24e6, 16, 16, fonts.bold.width(text) + 28, 32, 8);
            fonts.bold.draw(text, 0xf0ece2ff, 30, 32);
        }

        void dispose() {
            fonts.dispose();
            shapes.dispose();
        }
    }
}
