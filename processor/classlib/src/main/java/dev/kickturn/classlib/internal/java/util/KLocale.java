package dev.kickturn.classlib.internal.java.util;

/**
 * The locales that format numbers and map cases as the root locale does. No other can be made, so
 * code that wants one fails the export instead of getting the wrong text.
 */
public final class KLocale {
  public static final KLocale ROOT = named("", "");
  public static final KLocale ENGLISH = named("en", "");
  public static final KLocale US = named("en", "US");
  public static final KLocale UK = named("en", "GB");
  public static final KLocale CANADA = named("en", "CA");

  private String language = "";
  private String country = "";

  /** It has no parameters, since those of the JDK's constructors must stay missing. */
  private KLocale() {}

  public static KLocale getDefault() {
    return ROOT;
  }

  public String getLanguage() {
    return language;
  }

  public String getCountry() {
    return country;
  }

  public String toLanguageTag() {
    return language.isEmpty() ? "und" : toString().replace('_', '-');
  }

  @Override
  public String toString() {
    return country.isEmpty() ? language : language + "_" + country;
  }

  private static KLocale named(String language, String country) {
    KLocale locale = new KLocale();
    locale.language = language;
    locale.country = country;
    return locale;
  }
}
