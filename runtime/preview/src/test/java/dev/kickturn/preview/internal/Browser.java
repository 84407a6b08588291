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
import org.openqa.selenium.ScriptTimeoutException;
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
public final class Browser implements AutoCloseable {
  private final ChromeDriver driver;

  public Browser() {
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
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // Chromium does not start as root with one.
    }
    options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
    options.setScriptTimeout(Duration.ofSeconds(30));
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(program("chromedriver"))
                .build(),
            options);
  }

  /**
   * Loads a page afresh, and waits until it has drawn. The pages have no globals, so what these
   * modules export is made global for the test's scripts.
   */
  public void open(String address, String... modules) {
    driver.get("about:blank");
    driver.get(address);
    for (String module : modules) {
      script(
          "return import(arguments[0]).then(it => void Object.assign(window, it))",
          "kickturn/" + module);
    }
    settle();
  }

  /** Only the page's size, since a window cannot be as narrow as a phone. */
  public void resize(int width, int height) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  public String address() {
    return driver.getCurrentUrl();
  }

  public Actions actions() {
    return new Actions(driver);
  }

  /** Red, green and blue of a canvas's pixel, at these shares of its width and height. */
  public List<?> colourAt(String canvas, double across, double down) {
    return (List<?>)
        script(
            "const [it, x, y] = arguments; return [...it.getContext('2d').getImageData(x * it.width, y * it.height, 1, 1).data.slice(0, 3)]",
            find(canvas),
            across,
            down);
  }

  /** Differs whenever what a canvas shows does. */
  public int picture(String canvas) {
    return script("return arguments[0].toDataURL()", find(canvas)).hashCode();
  }

  /** Clicks the visible element of this kind whose text starts so. */
  public void click(String selector, String text) {
    driver.findElements(By.cssSelector(selector)).stream()
        .filter(it -> it.getText().startsWith(text))
        .findFirst()
        .orElseThrow(() -> new AssertionError("There is no " + selector + " " + text))
        .click();
    settle();
  }

  /** Waits until some element of this kind has the text. */
  public void awaitText(String selector, String text) {
    await(
        "[...document.querySelectorAll(arguments[0])].some(it => it.checkVisibility() && it.textContent.includes(arguments[1]))",
        selector,
        text);
  }

  public void prefer(String feature, String value) {
    driver.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", feature, "value", value))));
  }

  public Object script(String source, Object... arguments) {
    return driver.executeScript(source, arguments);
  }

  public double number(String expression) {
    return ((Number) script("return " + expression)).doubleValue();
  }

  public WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  public String text(String selector) {
    return find(selector).getText();
  }

  public List<String> texts(String selector) {
    return driver.findElements(By.cssSelector(selector)).stream().map(WebElement::getText).toList();
  }

  public void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
    settle();
  }

  public void pressWithShift(Keys key) {
    new Actions(driver).keyDown(Keys.SHIFT).sendKeys(key).keyUp(Keys.SHIFT).perform();
    settle();
  }

  /** Drags from an element's middle, this many pixels to the right. */
  public void drag(String selector, int pixels) {
    new Actions(driver).clickAndHold(find(selector)).moveByOffset(pixels, 0).release().perform();
    settle();
  }

  /** Waits for a JavaScript condition, or fails when the script's time is up. */
  public void await(String condition, Object... arguments) {
    try {
      script(
          "return new Promise(done => { const look = () => (%s) ? done() : setTimeout(look, 5); look(); })"
              .formatted(condition),
          arguments);
    } catch (ScriptTimeoutException e) {
      throw new AssertionError(
          "Waited in vain for " + condition + List.of(arguments) + " on:\n" + text("body"), e);
    }
    settle();
  }

  /** Errors of scripts, and whatever the page was not allowed to load, since the last call. */
  public List<String> errors() {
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
