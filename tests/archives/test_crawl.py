import json

import httpx

from bot.archives.web import Site


def index(*links):
    return "<html>" + "".join(f'<a href="{link}">[hpc] Widget daemon stops</a>' for link in links)


def mhonarc(number):
    head = f"<!--X-Subject: Topic {number} -->\n<!--X-Message-Id: {number}@x -->\n"
    return f"{head}<!--X-Body-of-Message--><pre>Text</pre><!--X-Body-of-Message-End-->"


def test_pipermail_is_read_by_month_and_only_when_changed(web, mail, run_import):
    web.pages["/hpc/"] = index("2021-March/thread.html", "2021-March.txt")
    web.pages["/hpc/2021-March/thread.html"] = index("000001.html")
    web.pages["/hpc/2021-March.txt"] = [(200, {"ETag": "one"}, mail(1, "Text"))]
    first, second = run_import(f"{web.url}/hpc/"), run_import(f"{web.url}/hpc/")
    assert [thread["url"] for thread in first.threads] == [f"{web.url}/hpc/2021-March/000001.html"]
    assert second.threads == first.threads
    assert "0 read, 0 new" in second.stderr


def test_crawl_stays_inside_and_obeys_robots(web, run_import):
    web.pages["/robots.txt"] = "User-agent: *\nDisallow: /*00002"
    web.pages["/hpc/"] = index("msg00001.html", "msg00002.html", "msg00003.html", "../other/", "%2e%2e/other/")
    web.pages["/hpc/msg00001.html"] = mhonarc(1)
    web.pages["/hpc/msg00003.html"] = [(302, {"Location": "/other/"}, "")]
    assert len(run_import(f"{web.url}/hpc/").threads) == 1
    assert web.asked == ["/robots.txt", "/hpc/", "/hpc/msg00001.html", "/hpc/msg00003.html"]


def test_an_interrupted_crawl_resumes(web, run_import):
    web.pages["/hpc/"] = index("msg00001.html", "msg00002.html")
    web.pages["/hpc/msg00001.html"] = mhonarc(1)
    web.pages["/hpc/msg00002.html"] = [(429, {"Retry-After": "9000"}, ""), (200, {}, mhonarc(2))]
    assert run_import(f"{web.url}/hpc/").exit_code == 1
    assert len(run_import(f"{web.url}/hpc/").threads) == 2
    assert web.asked.count("/hpc/msg00001.html") == 1


def test_retry_after_is_waited_out(web):
    web.pages["/"] = [(503, {"Retry-After": "7"}, ""), (200, {}, "here")]
    waits, url = [], httpx.URL(web.url)
    with httpx.Client() as client:
        assert Site(client, url, waits.append).get(url, lambda _: True).content == b"here"
    assert waits == [7]


def test_hyperkitty_is_read_through_its_exports(web, mail, run_import):
    threads = {"count": 1, "results": [{"date_active": "2021-03-01T10:00:00Z"}]}
    web.pages["/a/api/list/hpc@x/threads/?format=json&limit=100"] = json.dumps(threads)
    web.pages["/a/list/hpc@x/export/hpc@x-2021-03.mbox.gz?start=2021-03-01&end=2021-04-01"] = mail(1, "Text")
    (thread,) = run_import(f"{web.url}/a/list/hpc@x/").threads
    assert thread["url"].startswith(f"{web.url}/a/list/hpc@x/message/")
