package dev.wits.workbench.design;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.wits.files.DomainFiles;
import dev.wits.workbench.server.Browser;
import dev.wits.workbench.server.Server;
import dev.wits.workbench.server.ServerSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DesignServiceTest {
    private static final String DOMAIN = "facts: {a: false}\nactions:\n  A: {cost: 2}\n";

    private Path file;
    private Server server;
    private DesignService design;
    private Browser browser;
    private String stamp;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        file = Files.writeString(folder.resolve("d.yaml"), DOMAIN);
        server = new Server("d", ServerSettings.defaults().onPort(0).withTokenIn(folder.resolve("token")));
        design = new DesignService(server);
        design.open(DomainFiles.at(file));
        browser = new Browser(server.start().address());
        stamp = browser.get("design/domain?id=files-0")
                .json()
                .getAsJsonObject()
                .get("stamp")
                .getAsString();
    }

    @AfterEach
    void close() throws IOException {
        browser.close();
        design.close();
        server.close();
    }

    private Browser.Answer edit(String fields) {
        return browser.post(
                "design/edit", JsonParser.parseString("{domain: files-0, stamp: '" + stamp + "', " + fields + "}"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "change: cost, name: A",
                "change: cost, cost: 1",
                "change: cost, name: A, cost: dear",
                "change: erase, name: A",
                "change: effects, name: A, clauses: [null]",
                "change: addModel, name: A, model: m, cases: [{value: 1}]",
                "change: behaviour, name: A, behaviour: B, arguments: [{name: x, value: [1]}]",
                "change: behaviour, name: A, behaviour: B, arguments: [{name: x, value: 1}, {name: x, value: 2}]",
                "change: behaviour, name: A, behaviour: B, arguments: [{name: '', value: 1}]",
                "change: addCounter, name: n, min: 5, max: 1"
            })
    void aWrongEditIsRefusedAndWritesNothing(String fields) {
        assertThat(edit(fields).status()).isIn(400, 422);
        assertThat(file).hasContent(DOMAIN);
    }

    @Test
    void anEditIsWrittenOnceForEachReading() {
        assertThat(edit("change: addFlag, name: b, on: true").status()).isEqualTo(200);
        assertThat(edit("change: cost, name: A, cost: 3").status()).isEqualTo(409);
        assertThat(file).hasContent(DOMAIN.replace("false", "false, b: true"));
    }

    @Test
    void aPageCanNameOnlyWhatIsOpen() {
        assertThat(browser.get("design/domain?id=" + file.getFileName()).status())
                .isEqualTo(404);
        assertThat(browser.get("design/tree?id=files-0").status()).isEqualTo(404);
    }
}
