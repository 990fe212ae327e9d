/* Rosters as people have them. */
#include "tests/api/ask.h"

#include <stdio.h>

#include "api/encode/json.h"
#include "core/base/random.h"

/* The people with a bar after each but the last, or else the problem. */
static const char *read_roster(const char *roster, const char *query) {
    static char reply[8000];
    char target[400];
    char body[8000];
    writer out = writer_into(target, sizeof target);
    write_format(&out, "/read/roster?format=plain&%s", query ? query : "");
    writer_string(&out);
    out = writer_into(body, sizeof body);
    write_string(&out, "{\"names\":");
    json_string(&out, text_of(roster));
    write_char(&out, '}');
    const text whole = text_trim(text_of(ask(target, writer_string(&out))));
    out = writer_into(reply, sizeof reply);
    for (size_t i = 0; i < whole.length; i++) {
        write_char(&out, (char)(whole.bytes[i] == '\n' ? '|' : whole.bytes[i]));
    }
    return writer_string(&out);
}

typedef struct {
    const char *roster, *people;
    const char *query;    /* more parameters; or NULL */
    const char *question; /* a piece of the 400 that must offer `query`; or NULL */
} reading;

static bool offers(const char *reply, const char *query) {
    char wanted[200];
    writer out = writer_into(wanted, sizeof wanted);
    const int length = (int)strcspn(query, "=");
    write_format(&out, "\"parameter\":\"%.*s\",\"value\":\"%s\"", length, query,
                 query + length + 1);
    return strstr(reply, writer_string(&out));
}

static void expect_readings(const reading *readings, size_t count) {
    for (const reading *each = readings; each < readings + count; each++) {
        if (each->question) {
            const char *reply = read_roster(each->roster, NULL);
            EXPECT(strstr(reply, each->question) && offers(reply, each->query),
                   "%s\nwanted: %s, and %s\ngot: %s", each->roster, each->question, each->query,
                   reply);
        }
        const char *reply = read_roster(each->roster, each->query);
        EXPECT(strcmp(reply, each->people) == 0, "%s\nwanted: %s\ngot: %s", each->roster,
               each->people, reply);
    }
}

#define EXPECT_READINGS(readings) expect_readings(readings, COUNT_OF(readings))
#define READS(text, names)                                                                         \
    { text, names, NULL, NULL }
#define DROP "doubts=drop"
#define KEEP "doubts=keep"
#define TWO "Ada|Bo"
#define THREE "Ada|Bo|Cy"
#define ADA_BO "[\"Ada\",\"Bo\"]"

START_TEST(some_lines_are_never_people) {
    static const reading READINGS[] = {
        READS("\ufeff# Choir\r\n\r\n##Altos\r\nAda\r\n,,\r\nBo\r\n", TWO),
        READS("```text\nAda\nBo\n```", TWO),
        READS("Choir\n\u2500\u2500\u2500\nAda\nBo\n\nReserves\n--------\nCy\nDi\n-----\nTotal 4",
              "Ada|Bo|Cy|Di"),
        READS("Hello, these are coming:\nAda\nBo\nLate\uff1a\nCy", THREE),
        READS("3\nAda\nBo\nCy", THREE),
        READS("2\n7\n12", "2|7|12"),
        READS("Name\nAda\nName\nBo", TWO),
        READS("sep=;\nName;Age\nAda;9\nName;Age\nBo;9\nAverage;9", TWO),
        READS("No.,Name\n1,Ada\n2,Bo\nTotal,2", TWO),
        READS("Rating,Name\nAverage,Ada\nGood,Bo", TWO),
        READS("- [ ] Ada\n- [x] Bo\n\u2022Cy", THREE),
        READS("1) Doe, Jo\n2) Roe, Al", "Doe, Jo|Roe, Al"),
        READS("01 Ada\n02 Bo\n03 Cy", THREE),
        READS("* Ada, 12\n* Bo, 14", TWO),
        READS("Ada\n50 Pence\nBo\n2 Tone", "Ada|50 Pence|Bo|2 Tone"),
    };
    EXPECT_READINGS(READINGS);
}
END_TEST

START_TEST(a_list_is_taken_as_it_was_typed) {
    static const reading READINGS[] = {
        READS("Ada,7,Ada", "Ada|7|Ada"),
        READS("\"Doe, Jo\",Al,\"Roe; Bo\"", "Doe, Jo|Al|Roe; Bo"),
        READS("Doe, Jo; Roe, Al", "Doe, Jo|Roe, Al"),
        READS("Doe; Jo\tRoe; Al\r\n", "Doe; Jo|Roe; Al"),
        READS("Ada,\tBo,\tCy\t", THREE),
        READS("Ada\uff0cBo,Cy\uff1b", THREE),
        READS("\"A\uff0cB\"\uff0cC\u3001\"D\uff1bE\"", "A\uff0cB|C|D\uff1bE"),
        READS("\"Bud\" Smith,\"Doe, Jo\", Al \"Ace\" Roe", "\"Bud\" Smith|Doe, Jo|Al \"Ace\" Roe"),
        READS("Ada Bo\u3000Cy", THREE),
        READS("Ada, Bo & Cy", THREE),
        READS("Ada; Bo; and Cy", THREE),
        READS("Ada Doe and Bo Roe", "Ada Doe|Bo Roe"),
        READS("Ada,\"Salt and Pepper\"", "Ada|Salt and Pepper"),
        READS("Players:\nAda, Bo", TWO),
        READS("Players\nAda, Bo, Cy", THREE),
        READS("# Choir\nAda Doe", "Ada Doe"),
        READS("Student,Teacher", "Student|Teacher"),
        READS("['Doe, Jo',\n \"O'Neil\"]", "Doe, Jo|O'Neil"),
        READS("Ada, Bo,\nCy", THREE),
        READS("Ada,\nBo, \"Salt and Pepper\"", "Ada|Bo|Salt and Pepper"),
        READS("Al, Bo, Cy, Di, Ed\nFlo, Gus", "Al|Bo|Cy|Di|Ed|Flo|Gus"),
    };
    EXPECT_READINGS(READINGS);
}
END_TEST

START_TEST(one_column_has_one_person_a_line) {
    static const reading READINGS[] = {
        READS("Doe, Jo\nRoe, Al, Jr.\nCher", "Doe, Jo|Roe, Al, Jr.|Cher"),
        READS("Full name\nDoe, Jo\nRoe, Al", "Doe, Jo|Roe, Al"),
        READS("Form 7\nAutumn\nStudent\u2019s name\nAda\nBo", TWO),
        READS("MEMBERS\nAda\nBo", TWO),
        READS("\uc774\ub984\nAda\nBo", TWO),
        READS("Ada,\nBo,\nCy,", THREE),
        READS("\"Ace\" Roe\n\"Doe, Jo\"", "\"Ace\" Roe|Doe, Jo"),
        READS("Name 1\nName 2", "Name 1|Name 2"),
        READS("Ada\nSam (2)\nNo Name", "Ada|Sam (2)|No Name"),
        READS("Ada\n\nBo\n\nCy", THREE),
        {"Kid\nDoe, Jo\nRoe, Al", "Doe, Jo|Roe, Al", "names_column=kid", NULL},
    };
    EXPECT_READINGS(READINGS);
}
END_TEST

START_TEST(a_known_heading_makes_a_table) {
    static const reading READINGS[] = {
        READS("Name:,7B\nID,Student name,Age\n1,Ada,9\n2,Bo,9", TWO),
        READS("Name,Quiz 3\n\nStudent,ID,Mark\nAda,17,9\nBo,18,9", TWO),
        READS("\tName\n1\tAda\n2\tBo", TWO),
        READS("Student,Role\nAda,Student\nBo,Student", TWO),
        READS("Player,10\nAda,7\nBo,9", TWO),
        READS("Team,Player\nRed,Ada\nBlue,Bo\nRed,Cy", THREE),
        READS("ID;Name\n1;Doe, Jo\n2;Roe, Al", "Doe, Jo|Roe, Al"),
        READS("last_name,first_name\nDoe,Jo\nRoe,\nPoe,Ed", "Jo Doe|Roe|Ed Poe"),
        READS("Name;Vorname\nDoe;Jo\nRoe;Al", "Jo Doe|Al Roe"),
        READS("Name,Age,Last name\nJo Doe,7,Doe\nAl Roe,8,Roe", "Jo Doe|Al Roe"),
        READS("Name (Last),Name (First)\nDoe,Jo\nRoe,Al", "Jo Doe|Al Roe"),
        READS("First,Last,Full name\nx,y,Ada\nx,y,Bo", TWO),
        READS("When,What is your parent's name?,What is your name?\n9:01,Eve,Ada\n9:02,Max,Bo",
              TWO),
        READS("Name (Parent),Name of pupil\nEve,Ada\nMax,Bo", TWO),
        READS("Name,Notes\nAda,\"two;\nlines\"\nBo,\"\"\"late\"\"\"", TWO),
        READS("Height,Name\n5'2\",\"Doe, Jo\"\n6',Al", "Doe, Jo|Al"),
        READS("Notes,Name\n\u597d\uff0c\u597d,Ada\n\u597d,Bo", TWO),
        READS("Name,Poem,Map\nAda,,B+\nBo,18/20,A\nCy,9.5,", THREE),
        READS("Name,Mail\nAda,a@x\nBo,\nCy,c@x", THREE),
        READS("Name,Age\nAda,9\n,7\nBo,9\nCy,9", THREE),
        READS("| Name | Team |\n|---|:-:|\n| Ada | a, b |\n| Bo | c |", TWO),
        READS(" id | name\n----+------\n  1 | Ada\n  2 | Bo\n(2 rows)", TWO),
        /* One person on several rows, and two with one name. */
        READS("Name,Mail,In\nAda,a@x,9:00\nBo,b@x,9:01\nAda,A@X,9:30", TWO),
        READS("Name,Mail\nAda,a@x\nBo,a@x\nCy,c@x\nCy,d@x", "Ada|Bo|Cy|Cy"),
        READS("Name,Team\nAda,Red\nBo,Red\nAda,Red", TWO),
        /* More blocks: the same table, a footer, and a log of the same people. */
        READS("Name,Age\nAda,7\nBo,8\n\nName,Age\nCy,9", THREE),
        READS("Name,Age,Form\nAda,7,B\nBo,8,B\n\nMade with,https://x.example", TWO),
        READS("Name,Age\nAda,7\nBo,8\n\nLog\nWhen,Name\n9:00,Bo\n9:10,Ada\n9:20,Bo", TWO),
    };
    EXPECT_READINGS(READINGS);
}
END_TEST

START_TEST(other_tables_are_read_by_the_sorts_of_their_cells) {
    static const reading READINGS[] = {
        READS("Form 7\nKid\tBorn\tNeeds\nAda\t1/2/2031\tK\nBo\t3/4/2031\t", TWO),
        READS("17,Ada,a@x\n18,Bo,b@x", TWO),
        READS("Ada, Red\nBo, Blue\nCy, Red\nDi, Blue", "Ada|Bo|Cy|Di"),
        READS("Ada,Student\nBo,Student", TWO),
        READS("Student,Kid\n101,Ada\n102,Bo", TWO),
        READS("+-----+----+\n| kid | no |\n+-----+----+\n| Ada | x |\n| Bo  | y |\n+-----+----+",
              TWO),
        READS("1\u3001Ada\n2\u3001Bo", TWO),
        {"Kid,Home\nAda,Leeds\nBo,York", TWO, "names_column=Kid", "which column"},
        {"Ada,Leeds\nBo,York", TWO, "names_column=1", "Column 1, from \\\"Ada\\\""},
        {"Jo\tDoe\nAl\tRoe", "Jo Doe|Al Roe", "names_column=1,2", "which column"},
        {"Vor,Nach,Age\nJo,Doe,7\nAl,Roe,8", "Jo Doe|Al Roe", "names_column=1,2", "Under"},
        {"Ada,\nBo,\nCy,late\nDi,", "Ada|Bo|Cy|Di", "names_column=1", "whether its first row"},
        {"Ada,Member\nBo,Owner\nCy,Admin", THREE, "names_column=1", "table"},
        {"Kid,Carer name,Age\nAda,Eve,7\nBo,Max,8", TWO, "names_column=Kid", "which column"},
        {"Ada,Member\nBo,Guest", TWO, "names_column=1", "table"},
        {"Ada,Owner\nBo,Member\nCy,Admin", THREE, "names_column=1", "table"},
        {"Kid,2030,2031\nAda,3,9\nBo,5,2", TWO, "names_column=Kid", "whether its first row"},
        {"ada7,Leeds,3\nbob9,York,4", "ada7|bob9", "names_column=1", "which column"},
        {"Ada\nBo,Cy\nDi", "Ada|Bo|Di", "names_column=1", "on one line"},
        {"Login,Name\nada,\nbob,Bo\ncyd,", "ada|bob|cyd", "names_column=Login", "2 of the 3 rows"},
        {"No,Name\n1,Ada\n2,Bo\n3,\n4,", TWO, "names_column=Name", "no name"},
    };
    EXPECT_READINGS(READINGS);
}
END_TEST

START_TEST(names_column_picks_or_joins_columns) {
    static const reading READINGS[] = {
        {"7B\nName\tNick\nx\tAda\ny\tBo", TWO, "names_column=nick", NULL},
        {"Nr;SCH\u00dcLER\n1;Ada\n2;Bo", TWO, "names_column=sch%C3%BCler", NULL},
        {"Name,Nick\nx,Ada\ny,Bo", TWO, "names_column=2", NULL},
        {"Kid,Age\nAda,7\nBo,8", TWO, "names_column=1", NULL},
        {"Doe,Q,Jo\nRoe,R,Al", "Jo Q Doe|Al R Roe", "names_column=3,+2,+1", NULL},
        {"\"Last, First\",x\nAda,y\nBo,z", TWO, "names_column=last,+first", NULL},
        {"[{\"kid\":\"Ada\"},{\"Kid\":\"Bo\"}]", TWO, "names_column=kid", NULL},
    };
    EXPECT_READINGS(READINGS);
}
END_TEST

/* A number does not say that the first row is a header, so any sign that it is one is a doubt. */
START_TEST(a_column_by_number_seats_the_first_row_unless_it_could_be_a_header) {
    static const char *const HEADED[] = {"Kid,House\nAda,Red\nBo,Blue\nCy,Red",
                                         "Kid,2030,2031\nAda,3,9\nBo,5,2\nCy,4,4",
                                         "Kid,Notes\nAda,\nBo,\nCy,"};
    for (size_t i = 0; i < COUNT_OF(HEADED); i++) {
        ck_assert(strstr(read_roster(HEADED[i], "names_column=1"), "(seat 1, like a heading)"));
        ck_assert_str_eq(read_roster(HEADED[i], "names_column=1&" DROP), THREE);
    }
    const char *reply = ask("/read/roster?names=Ada,Leeds%0ABo,York&names_column=1", NULL);
    EXPECT(strstr(reply, ADA_BO) && !strstr(reply, "warnings"), "%s", reply);
}
END_TEST

START_TEST(doubts_are_asked_about_and_settled) {
    static const reading READINGS[] = {
        {"Ada\nBo\nADA\nCy", THREE, DROP,
         "1 entry of names may not be a person: \\\"ADA\\\" (seat 3, a repeat)."},
        {"Ada\nBo\nAda", "Ada|Bo|Ada", KEEP, "Keep it"},
        {"Ada\n12\nBo\n?\nCy", THREE, DROP, "(seat 2, unlike the rest) and \\\"?\\\" (seat 4"},
        {"Bibs\n7\n12\n31", "7|12|31", DROP, "Bibs"},
        {"Year 7\nAda\nBo", TWO, DROP, "like a title"},
        {"Handle\nada1\nbo2\ncy3", "ada1|bo2|cy3", DROP, "like a title"},
        {"Choir\n\nAda\nBo", TWO, DROP, "like a title"},
        {"List of guests\nAda\nBo", TWO, DROP, "like a title"},
        {"[Altos]\nAda\nBo\n**Basses**\nCy", THREE, DROP, "2 entries"},
        {"Altos\n- Ada\n- Bo\nBasses\n- Cy", THREE, DROP, "Basses"},
        {"Ada\nBo\n---\nCy", THREE, KEEP, "Bo"},
        {"Ada\nBo\nPlayer\nCy", "Ada|Bo|Player|Cy", KEEP, "like a heading"},
        {"Name,Mail\nDue,\nAda,a@x\nBo,b@x\nCy,c@x\nSigned,", THREE, DROP, "lacks a cell"},
        {"Name,Mail,Quiz\nPoints,,10\nAda,a@x,7\nBo,,8\nCy,c@x,9\nDi,d@x,5", THREE "|Di", DROP,
         "1 entry"},
        {"Name,Mail,Quiz\nPoints,,10\nAda,a@x,7\nBo,,8\nCy,c@x,9", THREE, DROP, "1 entry"},
        {"Name,Mail\nAda,\nAda,a@x\nBo,b@x", TWO, DROP, "seat 1"},
        {"Name,Age\nAda,7\nBo,8\nAda,9", TWO, DROP, "a repeat"},
        {"Name,Age\nAda,7\nBo,8\nCy,9\nPrinted today", THREE, DROP, "Printed"},
        {"Name,Age\nAda,7\nBo,8\n\nPrinted by,Max", TWO, DROP, "outside the table"},
        {"Name,Age\nAda,7\nBo,8\n\nName,Age,Form\nCy,9,x", THREE, KEEP, "outside the table"},
        {"Ada,7\nName,Age\nBo,8\nCy,9", THREE, KEEP, "outside the table"},
        {"Town,Name\nYork,Ada\nLeeds, UK,Cy\nHull,Bo", TWO, DROP, "a cell too many"},
        {"Ada Doe   7\nBo   8", "Ada Doe   7|Bo   8", KEEP, "like a row of a table"},
        {"Ada\nBo\nAda", "Bo|Ada", "without=1", NULL},
        {"9\nAda\nBo\nAda\nCy", "Ada|Bo|Ada", "without=0,4&base=0&" KEEP, NULL},
        READS("[\"Ada\",\"Ada\",\"# 1\"]", "Ada|Ada|# 1"),
    };
    EXPECT_READINGS(READINGS);
    const char *reply = read_roster(repeated("Ada\n", "Bo\n", 31, ""), NULL);
    EXPECT(strstr(reply, "\"30 entries") && strstr(reply, "(seat 22, a repeat) and 10 more."), "%s",
           reply);
}
END_TEST

START_TEST(namesakes_past_twenty_are_doubted_whatever_their_addresses) {
    char roster[1000];
    writer out = writer_into(roster, sizeof roster);
    write_string(&out, "Name,Mail");
    for (int i = 0; i < 21; i++) {
        write_format(&out, "\nAl,%d@x", i);
    }
    write_string(&out, "\nAl,20@x");
    ck_assert(strstr(read_roster(writer_string(&out), NULL), "\\\"Al\\\" (seat 22, a repeat)."));
}
END_TEST

START_TEST(a_refusal_names_its_cause_and_no_private_cell) {
    static const char *const REFUSALS[][3] = {
        {"ID,Name\n", NULL, "no rows below it"},
        {"Name\nAda\n\"Bo\nCy\n\"Di\"", NULL, "Row 3 of names opens a quote"},
        {"\"Doe, Jo,Al", NULL, "Row 1 of names opens a quote"},
        {",,\n\n# Choir\n---", NULL, "names is empty"},
        {"ID,Nick\n1,Ada\n2,Bo", "names_column=Kid", "\"value\":\"Nick\""},
        {"ID,Name\n1,Ada", "names_column=3", "no column \\\"3\\\""},
        {"ID,Name\n1,Ada", "names_column=2,2", "no column"},
        {"[{\"kid\":\"Ada\"}]", NULL, "object with no \\\"name\\\""},
        {"Doe,Jo,1/2/2031,SECRET 1,j@secret\nRoe,Al,3/4/2031,,a@x", NULL, "which column"},
    };
    for (size_t i = 0; i < COUNT_OF(REFUSALS); i++) {
        const char *reply = read_roster(REFUSALS[i][0], REFUSALS[i][1]);
        EXPECT(strstr(reply, REFUSALS[i][2]) && !strstr(reply, "2031") &&
                   !strstr(reply, "SECRET") && !strstr(reply, "secret"),
               "%s\nwanted: %s\ngot: %s", REFUSALS[i][0], REFUSALS[i][2], reply);
    }
}
END_TEST

START_TEST(the_reading_is_shown_in_each_format) {
    static const example EXAMPLES[] = {
        {"/read/roster?names=No;Surname;Forename%0A1;Doe;Jo", NULL,
         "\"answer\":{\"names\":[\"Jo "
         "Doe\"],\"columns\":[\"No\",\"Surname\",\"Forename\"],\"names_column\":[3,2]}}",
         NULL},
        {"/read/roster?names=7,Ada%0A9,Bo", NULL, "\"columns\":[1,2],\"names_column\":[2]}}", NULL},
        {"/read/roster?names=Ada%0ABo&doubts=drop", NULL,
         "\"input\":{\"names\":" ADA_BO ",\"base\":1},\"answer\":{\"names\":" ADA_BO "}}", NULL},
        {"/read/roster?names=7,Ada%0A9,Bo&format=text&base=0", NULL, "column 2.\n",
         "0 (Ada)\n1 (Bo)\n"},
        {"/read/roster?names=Name,Age%0AAda,7%0AAda,7", NULL,
         "1 row with someone who is listed above was passed over", NULL},
        {"/read/roster", NULL, "missing_parameter", NULL},
        {"/batch",
         "{\"path\":\"/read/"
         "roster\",\"format\":\"plain\",\"defaults\":{\"names\":\"Al\\nBo\\nAl\"},"
         "\"requests\":[{\"doubts\":\"drop\"},{\"doubts\":\"keep\"}]}",
         "Al\tBo\nAl\tBo\tAl\n", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(those_who_stay_are_numbered_afresh) {
    static const example EXAMPLES[] = {
        {"/solve/josephus?k=3&names=Ada,Bo,Cy,Di&without=bo&n=3&start=Di", NULL,
         "\"input\":{\"n\":3,\"names\":[\"Ada\",\"Cy\",\"Di\"],\"k\":3,\"base\":1,\"start\":3,",
         NULL},
        {"/solve/counting?target=1&names=Ada,Bo,Cy&without=0..1&base=0", NULL, "\"name\":\"Cy\"",
         NULL},
        {"/solve/line?k=2&names=Ada+Bo&without=1,1&n=1", NULL, "\"names\":[\"Bo\"]", NULL},
        {"/inverse/josephus?save=Cy&names=Ada,Bo,Cy&without=Ada", NULL, "\"save\":[2]", NULL},
        {"/batch",
         "{\"path\":\"/solve/josephus\",\"format\":\"plain\",\"defaults\":{\"k\":1,\"names\":"
         "\"Ada,Bo,Cy\"},\"requests\":[{\"without\":3},{},{\"without\":\"Bo,Cy\"}]}",
         "Bo\nCy\nAda\n", NULL},
        {"/solve/josephus?k=3&names=Ada,Bo,Cy&without=Bo&start=Bo", NULL,
         "nobody who stays is named", NULL},
        {"/solve/josephus?k=3&names=Ada,Bo,Cy&without=Bo&n=3", NULL, "2 names once without", NULL},
        {"/solve/josephus?k=3&n=3&without=1", NULL, "\"parameter\":\"without\"", "400"},
        {"/solve/josephus?k=3&names=Ada,Bo&without=3", NULL, "no seat 3", "400"},
        {"/solve/josephus?k=3&names=Ada,Bo&without=10^30", NULL, "no seat 1000", "400"},
        {"/solve/josephus?k=3&names=Ada,Bo,Ada&without=Ada", NULL, "both named", "400"},
        {"/solve/josephus?k=3&names=Ada,Bo&without=Ada,2", NULL, "leaves out everyone", "400"},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

/* ---- One roster, saved in every way ---- */

typedef struct {
    uint64_t seed;
    writer out;
    char separator;
    const char *line_end;
    bool quotes_all;
} saved_file;

static size_t below(saved_file *self, size_t bound) {
    return random_below(&self->seed, bound);
}

static void put_cell(saved_file *self, const char *content) {
    const bool quoted = self->quotes_all || strpbrk(content, "\",;\t\n");
    write_string(&self->out, quoted ? "\"" : "");
    for (; *content; content++) {
        write_string(&self->out, *content == '"' ? "\"" : "");
        write_char(&self->out, *content);
    }
    write_string(&self->out, quoted ? "\"" : "");
}

/* `name` goes in its column, and `other` in each of the rest. */
static void put_row(saved_file *self, size_t width, size_t column, const char *name,
                    const char *other) {
    for (size_t i = 0; i < width; i++) {
        write_text(&self->out, (text){&self->separator, i > 0});
        put_cell(self, i == column ? name : other);
    }
    write_string(&self->out, self->line_end);
}

static void put_empty_rows(saved_file *self, size_t width) {
    while (below(self, 4) == 0) {
        put_row(self, below(self, 2) ? width : 0, 0, "", "");
    }
}

#define PICK(self, array) (array)[below(self, COUNT_OF(array))]

static const char *const PEOPLE[] = {"Ada",  "Doe, Jo",      "Al \"Bud\" Smith", "Zo\u00eb",
                                     "x; y", "\u7532\u4e59", "O'Neil",           "Mary Ann"};

/* Writes a row that is no new person. `earlier` is someone above, and `other` fills their row. */
static void put_odd_row(saved_file *self, size_t width, size_t column, const char *earlier,
                        const char *other) {
    static const char *const ODD[] = {
        "# Juniors", "## Seniors", "42", "Reserves:", "Total: 4", "-----", "9:30"};
    const char *odd = below(self, 3) == 0 ? earlier : PICK(self, ODD);
    write_string(&self->out,
                 odd[0] == '-' ? self->line_end : ""); /* or it would underline someone */
    put_row(self, width, column, odd, other);
}

/* Saves a class in a seeded way, and writes its names as read_roster gives them. */
static void save_roster(saved_file *file, bool has_odd_rows, writer *names) {
    static const char *const HEADINGS[] = {"Name", "full_name", "STUDENT", "Student Name", "Kid"};
    static const char *const LINE_ENDS[] = {"\n", "\r\n", "\r"};
    static const char *const TITLES[] = {"Class 7B", "Autumn, week 3; room 2"};
    static const char *const OTHERS[] = {"17", "1/2/2031", "", "7B", "late,\nagain; twice"};
    static const char SEPARATORS[] = {',', ';', '\t'};
    file->separator = PICK(file, SEPARATORS);
    file->line_end = PICK(file, LINE_ENDS);
    file->quotes_all = below(file, 3) == 0;
    const size_t width = 1 + below(file, 4);
    const size_t column = below(file, width);
    const size_t other = below(file, COUNT_OF(OTHERS));
    /* Only numbers and dates show whether an unknown heading is one, or that there is none. */
    const bool shows_header = width > 1 && other < 2;
    const size_t heading = below(file, COUNT_OF(HEADINGS) - !shows_header);
    const bool has_header = (width > 1 && !shows_header) || below(file, 2);

    write_string(&file->out, below(file, 4) == 0 ? "\ufeff" : "");
    if (has_header && below(file, 2) && (heading != 2 || width > 1)) {
        put_row(file, below(file, 2) ? width : 1, 0, PICK(file, TITLES), "");
    }
    put_empty_rows(file, width);
    if (has_header) {
        put_row(file, width, column, HEADINGS[heading], "Group");
    }
    const size_t first = below(file, COUNT_OF(PEOPLE));
    for (size_t i = 0, count = 4 + below(file, 5); i < count; i++) {
        const char *name = PEOPLE[(first + i) % COUNT_OF(PEOPLE)];
        put_row(file, width, column, name, OTHERS[other]);
        if (i > 0) {
            put_empty_rows(file, width);
        }
        if (has_odd_rows && (i == 2 || (i > 3 && below(file, 2)))) {
            put_odd_row(file, width, column, name, OTHERS[other]);
        }
        write_format(names, "%s%s", i > 0 ? "|" : "", name);
    }
}

/* Whether the roster gives these people, at once or by taking so many offers in turn. */
/* NOLINTNEXTLINE(misc-no-recursion): it goes one level deeper for each offer */
static bool leads_to(const char *roster, const char *query, const char *wanted, int offers_left) {
    char reply[8000];
    snprintf(reply, sizeof reply, "%s", read_roster(roster, query));
    const char *next = strstr(reply, "\"offers\":");
    while (offers_left > 0 && next && (next = strstr(next + 1, "{\"parameter\":"))) {
        char name[20];
        char value[100];
        char longer[300];
        ck_assert(sscanf(next, "{\"parameter\":\"%19[^\"]\",\"value\":\"%99[^\"]", name, value) ==
                  2);
        snprintf(longer, sizeof longer, "%s&%s=%s", query, name, value);
        if (leads_to(roster, longer, wanted, offers_left - 1)) {
            return true;
        }
    }
    return strcmp(reply, wanted) == 0;
}

START_TEST(a_roster_gives_the_same_people_however_it_is_saved) {
    size_t asked = 0;
    for (uint64_t seed = 1; seed <= 6000; seed++) {
        char saved[3000];
        char wanted[500];
        saved_file file = {seed, writer_into(saved, sizeof saved), ',', "\n", false};
        writer names = writer_into(wanted, sizeof wanted);
        const bool has_odd_rows = seed % 2;
        save_roster(&file, has_odd_rows, &names);
        EXPECT(leads_to(writer_string(&file.out), "", writer_string(&names), has_odd_rows ? 2 : 0),
               "seed %d:\n%s\nwanted: %s\ngot: %s", (int)seed, saved, wanted,
               read_roster(saved, NULL));
        asked += !leads_to(saved, "", wanted, 0);
    }
    ck_assert(asked > 500); /* so the offers were really tried */
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, some_lines_are_never_people);
    tcase_add_test(tests, a_list_is_taken_as_it_was_typed);
    tcase_add_test(tests, one_column_has_one_person_a_line);
    tcase_add_test(tests, a_known_heading_makes_a_table);
    tcase_add_test(tests, other_tables_are_read_by_the_sorts_of_their_cells);
    tcase_add_test(tests, names_column_picks_or_joins_columns);
    tcase_add_test(tests, a_column_by_number_seats_the_first_row_unless_it_could_be_a_header);
    tcase_add_test(tests, doubts_are_asked_about_and_settled);
    tcase_add_test(tests, namesakes_past_twenty_are_doubted_whatever_their_addresses);
    tcase_add_test(tests, a_refusal_names_its_cause_and_no_private_cell);
    tcase_add_test(tests, the_reading_is_shown_in_each_format);
    tcase_add_test(tests, those_who_stay_are_numbered_afresh);
    tcase_add_test(tests, a_roster_gives_the_same_people_however_it_is_saved);
}
