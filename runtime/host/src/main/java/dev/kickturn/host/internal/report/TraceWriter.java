package dev.kickturn.host.internal.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.kickturn.engine.Rotation;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.report.Drawn;
import dev.kickturn.host.report.DrawnLayer;
import dev.kickturn.host.report.Happening;
import dev.kickturn.host.report.Posed;
import dev.kickturn.host.report.Update;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes a run as JSON lines, one for each update, with numbers rounded to six decimals. */
public final class TraceWriter implements Closeable {
  private final JsonGenerator json;

  public TraceWriter(OutputStream out) throws IOException {
    json = new JsonFactory().createGenerator(out);
    json.setRootValueSeparator(null);
  }

  public void write(Update update) throws IOException {
    Drawn drawn = update.drawn().orElse(null);
    json.writeStartObject();
    number("t", update.time());
    json.writeStringField("clip", drawn == null ? null : drawn.clip());
    number("clipTime", drawn == null ? 0 : drawn.clipTime());
    number("weight", drawn == null ? 0 : drawn.weight());
    json.writeStringField("plugin", drawn == null ? null : drawn.plugin());
    rotation("hips", update.hips());
    if (update.posed().isPresent()) {
      posed(update.posed().get());
    }
    json.writeStringField("state", update.state().name().toLowerCase(Locale.ROOT));
    json.writeStringField("trick", update.trick().orElse(null));
    log(update.happenings());
    refusals(update.happenings());
    shownAndStored(update.happenings());
    json.writeEndObject();
    json.writeRaw('\n');
  }

  @Override
  public void close() throws IOException {
    json.close();
  }

  private void posed(Posed posed) throws IOException {
    json.writeArrayFieldStart("layers");
    for (DrawnLayer track : posed.layers()) {
      json.writeStartObject();
      json.writeStringField("layer", track.layer());
      number("time", track.time());
      number("weight", track.weight());
      json.writeBooleanField("mirrored", track.mirrored());
      json.writeStringField("plugin", track.plugin());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeObjectFieldStart("posed");
    for (Map.Entry<Integer, Rotation> joint : posed.joints().entrySet()) {
      rotation(joint.getKey().toString(), joint.getValue());
    }
    json.writeEndObject();
  }

  private void rotation(String key, Rotation turn) throws IOException {
    json.writeArrayFieldStart(key);
    for (double value : new double[] {turn.x(), turn.y(), turn.z(), turn.w()}) {
      json.writeNumber(Text.number(value));
    }
    json.writeEndArray();
  }

  private void log(List<Happening> happenings) throws IOException {
    json.writeArrayFieldStart("log");
    for (Happening happening : happenings) {
      if (happening instanceof Happening.Logged line) {
        json.writeString(line.text());
      } else if (happening instanceof Happening.Failed failure) {
        json.writeString(failure.error());
      } else if (happening instanceof Happening.Stopped) {
        json.writeString(happening.who() + " " + happening.what());
      }
    }
    json.writeEndArray();
  }

  private void refusals(List<Happening> happenings) throws IOException {
    json.writeArrayFieldStart("refused");
    for (Happening happening : happenings) {
      if (happening instanceof Happening.Refused refused) {
        json.writeStartObject();
        json.writeStringField("plugin", refused.who());
        json.writeStringField("call", refused.call());
        json.writeStringField("why", refused.why());
        json.writeEndObject();
      }
    }
    json.writeEndArray();
  }

  /** The key is left out of the many updates that have none. */
  private void shownAndStored(List<Happening> happenings) throws IOException {
    List<Happening> others =
        happenings.stream()
            .filter(
                it ->
                    it instanceof Happenings.Toasted
                        || it instanceof Happenings.HudChanged
                        || it instanceof Happenings.Stored)
            .toList();
    if (!others.isEmpty()) {
      json.writeArrayFieldStart("effects");
      for (Happening happening : others) {
        json.writeString(happening.who() + " " + happening.what());
      }
      json.writeEndArray();
    }
  }

  private void number(String key, double value) throws IOException {
    json.writeFieldName(key);
    json.writeNumber(Text.number(value));
  }
}
