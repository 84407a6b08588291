package dev.kickturn.preview.internal;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/**
 * The installed Chromium, headless and off the network. Naming both programs keeps Selenium from
 * fetching any.
 */
final class Browser implements AutoCloseable {
  private final ChromeDriver driver;

  Browser() {
    ChromeOptions options = new ChromeOptions().setBinary(program("chromium"));
    options.addArguments(
        "--headless",
        "--window-size=1280,900",
        "--disable-gpu",
        "--disable-dev-shm-usage",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--host-resolver-rules=MAP * ~NOTFOUND");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // Chromium does not start as root with one.
    }
    options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
    options.setScriptTimeout(Duration.ofMinutes(1));
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(program("chromedriver"))
                .build(),
            options);
  }

  /** Loads a page afresh, and waits until it has drawn. */
  void open(Path page, String fragment) {
    driver.get("about:blank");
    driver.get(page.toUri() + fragment);
    script("return started");
    settle();
  }

  void prefer(String feature, String value) {
    driver.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", feature, "value", value))));
  }

  Object script(String source, Object... arguments) {
    return driver.executeScript(source, arguments);
  }

  double number(String expression) {
    return ((Number) script("return " + expression)).doubleValue();
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  String text(String selector) {
    return find(selector).getText();
  }

  List<String> texts(String selector) {
    return driver.findElements(By.cssSelector(selector)).stream().map(WebElement::getText).toList();
  }

  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
    settle();
  }

  void pressWithShift(Keys key) {
    new Actions(driver).keyDown(Keys.SHIFT).sendKeys(key).keyUp(Keys.SHIFT).perform();
    settle();
  }

  /** Drags from an element's middle, this many pixels to the right. */
  void drag(String selector, int pixels) {
    new Actions(driver).clickAndHold(find(selector)).moveByOffset(pixels, 0).release().perform();
    settle();
  }

  /** Waits for a JavaScript condition, or fails when the script's time is up. */
  void await(String condition) {
    script(
        "return new Promise(done => { const look = () => (%s) ? done() : setTimeout(look, 5); look(); })"
            .formatted(condition));
    settle();
  }

  /** Errors of scripts, and whatever the page was not allowed to load, since the last call. */
  List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .filter(entry -> entry.getLevel().equals(Level.SEVERE))
        .map(LogEntry::getMessage)
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }

  private void settle() {
    script("return new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
  }

  private static File program(String name) {
    String setting = System.getProperty("kickturn." + name);
    Stream<Path> places =
        setting != null
            ? Stream.of(Path.of(setting))
            : Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(it -> Path.of(it, name));
    return places
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(
            () ->
                new AssertionError(
                    "There is no %s. Put it on the PATH, or set -Dkickturn.%s=FILE."
                        .formatted(name, name)))
        .toFile();
  }
}
